froth_library(media)
froth_shrink_for_pages(froth_media "^$")

# Froth reads only a font's outlines and kerning. Without the rest, a page is 100 kB smaller.
set(font "${FROTH_FONT}")
find_program(FROTH_HB_SUBSET hb-subset)
if(EMSCRIPTEN AND FROTH_HB_SUBSET)
    set(font "${CMAKE_CURRENT_BINARY_DIR}/font.ttf")
    add_custom_command(OUTPUT "${font}" DEPENDS "${FROTH_FONT}" VERBATIM
        COMMAND "${FROTH_HB_SUBSET}" "${FROTH_FONT}" --unicodes=* --gids=* --retain-gids --no-hinting --notdef-outline
            --name-IDs=* --passthrough-tables --drop-tables=GPOS,GSUB,GDEF,MATH,FFTM -o "${font}")
endif()
froth_embed(froth_media "${font}" froth::detail::builtInFont)
target_compile_features(froth_media PUBLIC cxx_std_20)
target_include_directories(froth_media SYSTEM PRIVATE "${FROTH_STB_DIR}")
target_link_libraries(froth_media PRIVATE ${FROTH_LINK_FREETYPE})

# Core links this library, so this one may use only what core's headers define inline.
target_include_directories(froth_media PRIVATE ../include)
