froth_library(kit)
target_link_libraries(froth_kit PUBLIC froth::forces PRIVATE ${FROTH_LINK_CLIPPER})
froth_shrink_for_pages(froth_kit "/character")
