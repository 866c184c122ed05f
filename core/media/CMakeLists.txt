# The font is built in, so that no file is needed at run time.
set(font_source "${CMAKE_CURRENT_BINARY_DIR}/built_in_font.cpp")
add_custom_command(OUTPUT "${font_source}"
    COMMAND "${CMAKE_COMMAND}" "-DFONT=${FROTH_FONT}" "-DSOURCE=${font_source}"
            -P "${PROJECT_SOURCE_DIR}/cmake/embed_font.cmake"
    DEPENDS "${FROTH_FONT}" "${PROJECT_SOURCE_DIR}/cmake/embed_font.cmake" VERBATIM)

froth_library(media "${font_source}")
target_compile_features(froth_media PUBLIC cxx_std_20)
target_include_directories(froth_media SYSTEM PRIVATE "${FROTH_STB_DIR}")
target_link_libraries(froth_media PRIVATE ${FROTH_LINK_FREETYPE})

# Core links this library, so this one may use only what core's headers define inline.
target_include_directories(froth_media PRIVATE ../include)
