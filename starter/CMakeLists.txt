# A project to copy. In the copy:
#   cmake -B build                                  with Froth installed; add -Dfroth_ROOT=PREFIX if it is not found
#   cmake -B build -DFROTH_URL=file:///to/froth     or with Froth fetched by git, and built here
#   cmake --build build --parallel 4 && build/toy
# For a web page, build/toy.html, put emcmake before the second of those.
cmake_minimum_required(VERSION 3.21)

# Without optimization no field is vectorized.
set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build")
project(toy LANGUAGES CXX)

set(FROTH_URL "" CACHE STRING "A git repository to fetch Froth from, in place of an installed Froth")
set(FROTH_TAG main CACHE STRING "The branch, tag or commit to fetch")
if(FROTH_URL)
    include(FetchContent)
    FetchContent_Declare(froth GIT_REPOSITORY "${FROTH_URL}" GIT_TAG "${FROTH_TAG}")
    FetchContent_MakeAvailable(froth)
else()
    find_package(froth 1.0 REQUIRED)
endif()

add_executable(toy main.cpp)
target_link_libraries(toy PRIVATE froth::froth)
froth_add_page(toy)
