cmake_minimum_required(VERSION 3.16)
project(gauntlet VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Exact solvers for three route puzzles: mines, bears and mario")

# Inside another project, through FetchContent or add_subdirectory, only the library is wanted.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(GAUNTLET_COMMAND "Build the gauntlet command" ${top_level})
option(GAUNTLET_INSTALL "Add the install rules and packages" ${top_level})
option(GAUNTLET_TESTS "Build the tests, which need cmocka and bats" OFF)
option(GAUNTLET_FUZZ "With the tests, clang and GAUNTLET_AVX2 off: build the fuzzer" OFF)
option(GAUNTLET_AVX2 "On x86-64, also build AVX2 kernels to pick at run time" ON)

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wvla
                    -Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers)

include(GNUInstallDirs)
include(cmake/library.cmake)
if(GAUNTLET_COMMAND)
  include(cmake/extras.cmake)
  include(cmake/command.cmake)
endif()
if(GAUNTLET_INSTALL)
  include(cmake/install.cmake)
endif()
if(GAUNTLET_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
