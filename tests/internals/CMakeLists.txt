# The validators see the private headers of the physics. Only tests link them.
add_library(froth_validators STATIC validator.cpp)
target_include_directories(froth_validators PUBLIC .. ../../physics/src)
target_link_libraries(froth_validators PUBLIC froth::physics)
froth_warnings(froth_validators)
