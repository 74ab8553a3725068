# The judge. Its core is portable, and running solutions needs Linux.

file(GLOB core_sources CONFIGURE_DEPENDS src/value/*.c src/problem/*.c src/problem/*/*.c
     src/judge/*.c src/judge/*/*.c src/report/*.c src/syntax/*.c src/repair/*.c src/session/*.c
     src/import/*.c src/import/contest/*.c src/languages/syntax.c src/languages/starter.c src/languages/program.c
     src/languages/task.c src/languages/*/syntax.c src/languages/python/dialect.c)
add_library(gauntlet_core STATIC ${core_sources})
target_link_libraries(gauntlet_core PUBLIC gauntlet_extras m)

if(GAUNTLET_WEB)
  return()
endif()

file(GLOB system_sources CONFIGURE_DEPENDS src/system/*.c)
add_library(gauntlet_system STATIC ${system_sources})
target_link_libraries(gauntlet_system PUBLIC gauntlet_extras)

if(NOT GAUNTLET_JUDGE)
  return()
endif()

file(GLOB runner_sources CONFIGURE_DEPENDS src/run/*.c src/host/*.c src/languages/*.c
     src/languages/*/*.c)
list(REMOVE_ITEM runner_sources ${core_sources})
find_package(Threads REQUIRED)
add_library(gauntlet_runner STATIC ${runner_sources})
target_link_libraries(gauntlet_runner PUBLIC gauntlet_core gauntlet_system Threads::Threads)
