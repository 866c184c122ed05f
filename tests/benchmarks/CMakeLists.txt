file(GLOB sources CONFIGURE_DEPENDS *.cpp)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FROTH_CAIRO REQUIRED IMPORTED_TARGET cairo)
add_executable(froth-bench ${sources})
target_link_libraries(froth-bench PRIVATE froth::effects froth::scenes froth_heap box2d::box2d PkgConfig::FROTH_CAIRO
    nlohmann_json::nlohmann_json)
froth_warnings(froth-bench)

# The baselines get the compiler's best, whatever the build type.
set_source_files_properties(classic.cpp PROPERTIES COMPILE_OPTIONS -O3)
