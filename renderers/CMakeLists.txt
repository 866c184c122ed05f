find_package(PkgConfig REQUIRED)
pkg_check_modules(FROTH_CAIRO REQUIRED IMPORTED_TARGET cairo)
find_package(GIF 5.1 REQUIRED)

froth_library(renderers)
target_link_libraries(froth_renderers PUBLIC froth::physics PRIVATE PkgConfig::FROTH_CAIRO GIF::GIF)
target_include_directories(froth_renderers SYSTEM PRIVATE "${FROTH_UTF8_DIR}")

if(FROTH_WINDOW)
    add_subdirectory(sfml)
endif()
