file(GLOB sources CONFIGURE_DEPENDS *.cpp)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FROTH_CAIRO REQUIRED IMPORTED_TARGET cairo)
add_executable(froth-bench ${sources})
target_link_libraries(froth-bench PRIVATE froth::effects froth::scenes froth_heap box2d::box2d PkgConfig::FROTH_CAIRO
    nlohmann_json::nlohmann_json)
froth_warnings(froth-bench)

find_library(FROTH_CHIPMUNK_LIBRARY chipmunk)
find_path(FROTH_CHIPMUNK_DIR chipmunk/chipmunk.h)
if(FROTH_CHIPMUNK_LIBRARY AND FROTH_CHIPMUNK_DIR)
    target_include_directories(froth-bench SYSTEM PRIVATE "${FROTH_CHIPMUNK_DIR}")
    target_link_libraries(froth-bench PRIVATE "${FROTH_CHIPMUNK_LIBRARY}")
    set_source_files_properties(rigid_chipmunk.cpp PROPERTIES COMPILE_DEFINITIONS FROTH_CHIPMUNK)
endif()

# The baselines get the compiler's best, whatever the build type.
set_source_files_properties(classic.cpp PROPERTIES COMPILE_OPTIONS -O3)
