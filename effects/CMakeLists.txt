froth_library(effects)
target_link_libraries(froth_effects PUBLIC froth::forces)
