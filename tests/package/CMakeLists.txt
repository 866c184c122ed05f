# The quick cases. Those that need a build of their own are in matrix.sh.
set(same_tools "-G${CMAKE_GENERATOR}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}" "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}")
if(FROTH_INSTALL)
    add_test(NAME "the starter builds and runs against an install that was moved"
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/moved_test.sh" "${PROJECT_BINARY_DIR}" ${same_tools}
            "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}")
    set_tests_properties("the starter builds and runs against an install that was moved"
        PROPERTIES RESOURCE_LOCK display TIMEOUT 600)
endif()
add_test(NAME "a project that fetches Froth gets only its libraries"
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/fetched_test.sh" ${same_tools} "-DFROTH_WINDOW=${FROTH_WINDOW}")

# Only so that the lint knows how to compile these.
add_library(outside_project OBJECT EXCLUDE_FROM_ALL headless.cpp ../../starter/main.cpp)
target_link_libraries(outside_project PRIVATE froth::froth)
