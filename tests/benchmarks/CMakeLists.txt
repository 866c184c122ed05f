file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(froth-bench ${sources})
target_link_libraries(froth-bench PRIVATE froth::app froth_scene_format froth_heap froth_hard_scenes ${FROTH_LINK_BOX2D}
    ${FROTH_LINK_CAIRO} nlohmann_json::nlohmann_json)
target_include_directories(froth-bench PRIVATE ../../app/editor)
froth_warnings(froth-bench)

if(FROTH_CHIPMUNK_LIBRARY AND FROTH_CHIPMUNK_DIR)
    target_include_directories(froth-bench SYSTEM PRIVATE "${FROTH_CHIPMUNK_DIR}")
    target_link_libraries(froth-bench PRIVATE "${FROTH_CHIPMUNK_LIBRARY}")
    set_source_files_properties(rigid_chipmunk.cpp PROPERTIES COMPILE_DEFINITIONS FROTH_CHIPMUNK)
endif()

# The baselines get the compiler's best, whatever the build type.
set_source_files_properties(classic.cpp PROPERTIES COMPILE_OPTIONS -O3)
