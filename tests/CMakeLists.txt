find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_program(BATS bats REQUIRED)

add_library(test_support STATIC unit/support.c unit/oracles.c unit/serving.c)
# The oracles are slow by design, and are not what the sanitizers are there to check.
set_source_files_properties(unit/oracles.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")
target_link_libraries(test_support PUBLIC gauntlet_runner PkgConfig::CMOCKA)

add_custom_target(unit_tests)
file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_dependencies(unit_tests ${name})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS unit)
endforeach()
target_link_options(test_allocation PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

add_executable(call_solution tools/call_solution.c)
target_link_libraries(call_solution PRIVATE gauntlet_runner)

add_executable(example_route ../examples/route.c)
target_link_libraries(example_route PRIVATE gauntlet::shared)

# These are really built elsewhere; here they get the warnings and the linter.
file(GLOB other_sources CONFIGURE_DEPENDS ../bench/*.c ../bench/baselines/*.c ../web/engine/*.c
     ../web/judge/*.c ../examples/solutions/*/*.c)
add_library(other_objects OBJECT ${other_sources})
target_link_libraries(other_objects PRIVATE gauntlet_extras)

file(GLOB command_tests CONFIGURE_DEPENDS cli/*.bats)
foreach(script ${command_tests})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME cli_${name} COMMAND ${BATS} ${script})
  set_tests_properties(cli_${name} PROPERTIES LABELS cli ENVIRONMENT BUILD=${PROJECT_BINARY_DIR})
endforeach()

# A fuzzer gets its own copy of the sources, since coverage counters would slow the other tests.
function(add_fuzzer name seeds runs longest)
  add_executable(fuzz_${name} fuzz/${name}.c ${ARGN})
  target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE gauntlet_internal -fsanitize=fuzzer)
  add_dependencies(unit_tests fuzz_${name})
  set(found ${CMAKE_CURRENT_BINARY_DIR}/${seeds})
  file(MAKE_DIRECTORY ${found})
  add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=1 -runs=${runs} -max_len=${longest}
           -verbosity=0 ${found} ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/${seeds})
  set_tests_properties(fuzz_${name} PROPERTIES LABELS unit)
endfunction()

if(GAUNTLET_FUZZ)
  add_fuzzer(reader corpus 30000 300 ${library_sources})
  file(GLOB problem_sources CONFIGURE_DEPENDS ../src/value/*.c ../src/problem/*/*.c)
  add_fuzzer(problem problems 10000 500 ${problem_sources})
  target_link_libraries(fuzz_problem PRIVATE gauntlet_core)
  file(GLOB_RECURSE import_sources CONFIGURE_DEPENDS ../src/import/*.c ../src/syntax/*.c)
  add_fuzzer(page pages 2000 700 ${import_sources})
  target_link_libraries(fuzz_page PRIVATE gauntlet_core)
endif()
