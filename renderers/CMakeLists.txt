froth_library(renderers)
target_link_libraries(froth_renderers PUBLIC froth::physics PRIVATE ${FROTH_LINK_CAIRO} ${FROTH_LINK_GIF})

if(FROTH_WINDOW)
    add_subdirectory(sfml)
endif()
