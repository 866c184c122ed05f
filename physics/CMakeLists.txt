find_package(box2d 2.4 REQUIRED)
find_package(Threads REQUIRED)

froth_library(physics)
target_link_libraries(froth_physics PUBLIC froth::core PRIVATE box2d::box2d Threads::Threads)
