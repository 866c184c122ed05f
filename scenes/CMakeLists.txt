find_package(nlohmann_json 3.9 REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FROTH_CLIPPER REQUIRED IMPORTED_TARGET polyclipping)

froth_library(scenes)
target_link_libraries(froth_scenes PUBLIC froth::effects froth::renderers
    PRIVATE "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>" pugixml::pugixml ZLIB::ZLIB TIFF::TIFF
        PkgConfig::FROTH_CLIPPER)

# Nothing here runs in a step, and full optimization would double the time to compile it.
target_compile_options(froth_scenes PRIVATE "$<$<CONFIG:Release>:-O1>")
