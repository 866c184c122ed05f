cmake_minimum_required(VERSION 3.21)
project(froth VERSION 0.1.0 LANGUAGES CXX)

option(FROTH_WINDOW "Build the window and the SFML canvas" ON)
option(FROTH_PROGRAM "Build the program froth, with its demos" ${PROJECT_IS_TOP_LEVEL})
option(FROTH_TESTS "Build the tests, the examples and froth-bench" ${PROJECT_IS_TOP_LEVEL})
option(FROTH_WERROR "Treat warnings in Froth's own code as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    # Without optimization no field is vectorized.
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_CXX_EXTENSIONS OFF)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()

include(GNUInstallDirs)
include(cmake/targets.cmake)

add_subdirectory(core)
add_subdirectory(physics)
add_subdirectory(forces)
add_subdirectory(tests)
