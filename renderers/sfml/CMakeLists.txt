froth_library(sfml)
target_link_libraries(froth_sfml PUBLIC froth::renderers sfml-graphics)
