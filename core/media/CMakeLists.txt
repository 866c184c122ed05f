froth_library(media)
froth_embed(froth_media "${FROTH_FONT}" froth::detail::builtInFont)
target_compile_features(froth_media PUBLIC cxx_std_20)
target_include_directories(froth_media SYSTEM PRIVATE "${FROTH_STB_DIR}")
target_link_libraries(froth_media PRIVATE ${FROTH_LINK_FREETYPE})

# Core links this library, so this one may use only what core's headers define inline.
target_include_directories(froth_media PRIVATE ../include)
