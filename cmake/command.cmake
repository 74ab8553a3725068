# The gauntlet command, its completions and its man page.

file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.c src/export/*.c)
add_executable(gauntlet_command ${command_sources})
set_target_properties(gauntlet_command PROPERTIES OUTPUT_NAME gauntlet)
target_link_libraries(gauntlet_command PRIVATE gauntlet_core gauntlet_system)
find_package(LibArchive QUIET)
if(LibArchive_FOUND)
  target_sources(gauntlet_command PRIVATE src/archive/zip.c src/archive/libarchive.c)
  target_include_directories(gauntlet_command PRIVATE ${LibArchive_INCLUDE_DIRS})
  target_link_libraries(gauntlet_command PRIVATE ${LibArchive_LIBRARIES})
else()
  target_sources(gauntlet_command PRIVATE src/archive/zip.c src/archive/absent.c)
  message(STATUS "libarchive was not found, so grade and export will take folders but no zips")
endif()
if(GAUNTLET_JUDGE)
  file(GLOB judging_sources CONFIGURE_DEPENDS src/cli/judging/*.c src/grading/*.c)
  target_sources(gauntlet_command PRIVATE ${judging_sources})
  target_compile_definitions(gauntlet_command PRIVATE GAUNTLET_JUDGE)
  target_link_libraries(gauntlet_command PRIVATE gauntlet_runner)
endif()

set(generated ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${generated})

if(NOT CMAKE_CROSSCOMPILING)
  foreach(shell bash zsh fish)
    add_custom_command(OUTPUT ${generated}/gauntlet.${shell} DEPENDS gauntlet_command
                       COMMAND gauntlet_command completions ${shell} > ${generated}/gauntlet.${shell})
    list(APPEND command_documents ${generated}/gauntlet.${shell})
  endforeach()
endif()

find_program(SCDOC scdoc)
if(SCDOC)
  set(manual ${PROJECT_SOURCE_DIR}/docs/gauntlet.1.scd)
  add_custom_command(OUTPUT ${generated}/gauntlet.1 DEPENDS ${manual}
                     COMMAND ${SCDOC} < ${manual} > ${generated}/gauntlet.1)
  list(APPEND command_documents ${generated}/gauntlet.1)
else()
  message(STATUS "scdoc was not found, so the man page will be left out")
endif()

add_custom_target(gauntlet_documents ALL DEPENDS ${command_documents})
