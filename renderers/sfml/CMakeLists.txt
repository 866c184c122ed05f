find_package(SFML 2.5 REQUIRED COMPONENTS graphics)

froth_library(sfml)
target_link_libraries(froth_sfml PUBLIC froth::renderers sfml-graphics)
