# An outside project, which package_test.sh builds against an installed Froth.
cmake_minimum_required(VERSION 3.21)
project(outside LANGUAGES CXX)

find_package(froth REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE froth::froth)
