# libgauntlet, static and shared, from one set of objects.

# A puzzle's folder is found by itself. Files with these names serve the command, and not the library.
set(beyond_library "/(strategies|picture|explain|teaching|visits|shapes|testing|text|arena|spelling)\\.c$")

file(GLOB library_sources CONFIGURE_DEPENDS src/base/*.c src/read/*.c src/api/*.c
     src/puzzles/*.c src/puzzles/*/*.c)
set(puzzle_extras ${library_sources})
list(FILTER puzzle_extras INCLUDE REGEX "${beyond_library}")
list(FILTER library_sources EXCLUDE REGEX "${beyond_library}")

add_library(gauntlet_internal INTERFACE)
target_include_directories(gauntlet_internal INTERFACE include src)
target_compile_definitions(gauntlet_internal INTERFACE
                           _GNU_SOURCE GAUNTLET_VERSION="${PROJECT_VERSION}")

add_library(gauntlet_objects OBJECT ${library_sources})
target_link_libraries(gauntlet_objects PRIVATE gauntlet_internal)
set(library_objects $<TARGET_OBJECTS:gauntlet_objects>)

include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" GAUNTLET_ON_X86_64)
if(GAUNTLET_AVX2 AND GAUNTLET_ON_X86_64)
  set(kernels ${library_sources})
  list(FILTER kernels INCLUDE REGEX "/kernel\\.c$")
  add_library(gauntlet_avx2 OBJECT ${kernels})
  target_link_libraries(gauntlet_avx2 PRIVATE gauntlet_internal)
  target_compile_options(gauntlet_avx2 PRIVATE -mavx2)
  target_compile_definitions(gauntlet_avx2 PRIVATE GAUNTLET_AVX2_PASS)
  target_compile_definitions(gauntlet_internal INTERFACE GAUNTLET_HAS_AVX2)
  list(APPEND library_objects $<TARGET_OBJECTS:gauntlet_avx2>)
endif()

# Most C libraries have iconv. Those of macOS and of conda keep it in a library of its own.
include(CheckCSourceCompiles)
check_c_source_compiles("#include <iconv.h>\nint main(void) { return !iconv_open(\"\", \"\"); }"
                        GAUNTLET_LIBC_HAS_ICONV)
if(NOT GAUNTLET_LIBC_HAS_ICONV AND NOT GAUNTLET_WEB)
  set(iconv_flag -liconv)
endif()

function(add_gauntlet_library target kind public_name)
  add_library(${target} ${kind} ${library_objects})
  target_link_libraries(${target} PRIVATE ${iconv_flag})
  add_library(gauntlet::${public_name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME gauntlet EXPORT_NAME ${public_name}
                        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  target_include_directories(${target} INTERFACE
                             $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

add_gauntlet_library(gauntlet_static STATIC gauntlet)
if(NOT GAUNTLET_WEB)
  add_gauntlet_library(gauntlet_shared SHARED shared)
endif()
