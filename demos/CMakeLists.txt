# An object library, because nothing refers to a demo's file: it registers itself.
file(GLOB scenes CONFIGURE_DEPENDS scenes/*.cpp)
add_library(froth_demos OBJECT arcade.cpp demo.cpp props.cpp skies.cpp ${scenes})
target_include_directories(froth_demos PUBLIC .)
target_link_libraries(froth_demos PUBLIC froth::froth)
froth_warnings(froth_demos)
target_precompile_headers(froth_demos PRIVATE <froth/froth.hpp>)

file(GLOB cli CONFIGURE_DEPENDS cli/*.cpp)
add_executable(froth_program ${cli})
set_target_properties(froth_program PROPERTIES OUTPUT_NAME froth)
target_link_libraries(froth_program PRIVATE froth_demos CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(froth_program PRIVATE FROTH_VERSION="${PROJECT_VERSION}")
froth_warnings(froth_program)
# It only reads the arguments, and optimizing CLI11 in full is slow.
set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O1>")
