# Each of those two folders fills polygons in software.
if(FROTH_WEB)
    froth_library(renderers EXCLUDE "^src/cairo/")
    add_subdirectory(webgl)
else()
    froth_library(renderers EXCLUDE "^src/freetype/")
endif()
target_link_libraries(froth_renderers PUBLIC froth::physics PRIVATE ${FROTH_LINK_CAIRO} ${FROTH_LINK_GIF})

if(FROTH_WINDOW)
    add_subdirectory(sfml)
endif()

froth_shrink_for_pages(froth_renderers "/(blur|liquid_look|painter|splat|triangulate)")
