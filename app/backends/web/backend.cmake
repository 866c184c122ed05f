# A canvas in a page. The page's own code, in web/page, gives it its events and frames.
file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.cpp")
target_sources(froth_app PRIVATE ${sources})
target_link_libraries(froth_app PRIVATE froth::webgl)
froth_optimize_lightly(froth_app)
