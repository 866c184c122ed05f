# A project outside the checkout that uses an install of the physics alone.
cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES CXX)
find_package(froth 1.0 REQUIRED)
add_executable(user user.cpp)
target_link_libraries(user PRIVATE froth::physics froth::forces)
