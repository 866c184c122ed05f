find_package(PkgConfig REQUIRED)
pkg_check_modules(FROTH_CAIRO REQUIRED IMPORTED_TARGET cairo)

froth_library(renderers)
target_link_libraries(froth_renderers PUBLIC froth::physics PRIVATE PkgConfig::FROTH_CAIRO)

if(FROTH_WINDOW)
    add_subdirectory(sfml)
endif()
