file(GLOB_RECURSE sources RELATIVE "${box2d_source}" "${box2d_source}/src/*.cpp")
froth_third_party(box2d HEADERS include SOURCES ${sources})
target_include_directories(froth_box2d PRIVATE "${box2d_source}/src")
