# What the full tests share with those of a build with only the physics.
include(Catch)
add_subdirectory(internals)

add_library(froth_heap OBJECT support/heap.cpp)
target_include_directories(froth_heap PUBLIC .)
target_link_libraries(froth_heap PUBLIC froth::core)
froth_warnings(froth_heap)

function(froth_catch_program name)
    add_executable(${name} ${ARGN} support/test.cpp support/catch2_main.cpp)
    target_link_libraries(${name} PRIVATE froth_heap froth_validators Catch2::Catch2)
    if(Catch2_VERSION_MAJOR GREATER 2)
        target_link_libraries(${name} PRIVATE Catch2::Catch2WithMain)
    endif()
    target_compile_definitions(${name} PRIVATE FROTH_CATCH_MAJOR=${Catch2_VERSION_MAJOR}
        FROTH_FONT="${FROTH_FONT}" FROTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    froth_warnings(${name})
    # Its TEMPLATE_TEST_CASE does not compile beside the other files.
    froth_unity_build(${name} "text_inspector_test")
    target_precompile_headers(${name} PRIVATE support/test.hpp)
endfunction()
