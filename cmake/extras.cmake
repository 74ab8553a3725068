# What the command and the playground share beyond the library: presenting, teaching and testing.

file(GLOB embedded_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src
     src/present/*.css src/present/*.tex src/puzzles/plain.h src/puzzles/*/*.md src/puzzles/*/plain/*
     src/*/embedded/* src/*/*/embedded/*)
set(embedded ${PROJECT_BINARY_DIR}/embedded/embedded)
string(REPLACE ";" "," embedded_list "${embedded_files}")
list(TRANSFORM embedded_files PREPEND ${PROJECT_SOURCE_DIR}/src/)
add_custom_command(OUTPUT ${embedded}.c ${embedded}.h DEPENDS ${embedded_files} cmake/embed.cmake
                   COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/src -DFILES=${embedded_list}
                           -DOUTPUT=${embedded} -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
                   COMMENT "Embedding statements, starters and drivers")

file(GLOB present_sources CONFIGURE_DEPENDS src/present/*.c)
add_library(gauntlet_extras STATIC ${present_sources} ${puzzle_extras} ${embedded}.c)
target_include_directories(gauntlet_extras PUBLIC ${PROJECT_BINARY_DIR}/embedded)
target_link_libraries(gauntlet_extras PUBLIC gauntlet_internal gauntlet_static)
