# Someone else's project: it fetches Gauntlet if given a repository, and otherwise finds it.
cmake_minimum_required(VERSION 3.16)
project(consumer C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(gauntlet GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(gauntlet)
else()
  find_package(gauntlet 1.0 REQUIRED)
endif()

add_executable(route ../../examples/route.c)
target_link_libraries(route PRIVATE gauntlet::gauntlet)
