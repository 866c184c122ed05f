froth_library(forces)
target_link_libraries(froth_forces PUBLIC froth::physics)
