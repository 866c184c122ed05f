# The quick cases. Those that need a build of their own are in matrix.sh.
set(same_tools "-G${CMAKE_GENERATOR}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}" "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}")
if(FROTH_INSTALL)
    add_test(NAME "the starter builds and runs against an install that was moved"
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/moved_test.sh" "${PROJECT_BINARY_DIR}" ${same_tools}
            "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}")
    set_tests_properties("the starter builds and runs against an install that was moved"
        PROPERTIES RESOURCE_LOCK display TIMEOUT 600)

    set(name "the examples and demos of the last release still build")
    set(headers "$<TARGET_PROPERTY:CLI11::CLI11,INTERFACE_INCLUDE_DIRECTORIES>"
        "$<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>")
    add_test(NAME "${name}" COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/released_test.sh" "${PROJECT_BINARY_DIR}" ${same_tools}
        "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}" "-DTHIRD_PARTY_HEADERS=${headers}")
    set_tests_properties("${name}" PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1200)
endif()
add_test(NAME "a project that fetches Froth gets only its libraries"
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/fetched_test.sh" ${same_tools} "-DFROTH_WINDOW=${FROTH_WINDOW}")
add_test(NAME "a download is checked, and one that fails says what to do"
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/download_test.sh" "-G${CMAKE_GENERATOR}")

# Its own copies of the two files take the place of the library's.
add_executable(without_libraries without_libraries.cpp ../../scenes/src/inflate.cpp ../../scenes/src/tiff.cpp)
target_compile_definitions(without_libraries PRIVATE FROTH_NO_ZLIB FROTH_NO_TIFF)
target_link_libraries(without_libraries PRIVATE froth::scenes)
froth_warnings(without_libraries)
add_test(NAME "without zlib or libtiff, a file that needs one opens and says so"
    COMMAND without_libraries "${PROJECT_SOURCE_DIR}/tests/scenes/samples/sparks.pex")

if(CMAKE_NM)
    add_test(NAME "the physics calls no decoder of pictures or fonts" COMMAND bash
        "${CMAKE_CURRENT_SOURCE_DIR}/decoders_test.sh" "${CMAKE_NM}" "$<TARGET_FILE:froth_media>"
        "$<TARGET_FILE:froth_physics>" "$<TARGET_FILE:froth_forces>")
endif()

# Only so that the lint knows how to compile these.
add_library(outside_project OBJECT EXCLUDE_FROM_ALL core_user.cpp headless.cpp physics_only/user.cpp ../../starter/main.cpp)
target_link_libraries(outside_project PRIVATE froth::froth)
