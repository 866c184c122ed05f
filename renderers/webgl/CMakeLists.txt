froth_library(webgl)
target_link_libraries(froth_webgl PUBLIC froth::renderers)
