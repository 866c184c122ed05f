froth_library(effects)
target_link_libraries(froth_effects PUBLIC froth::forces)
froth_shrink_for_pages(froth_effects "/(area_sampler|births|kind_run|steering|wander)")
