file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(froth-stress ${sources})
target_link_libraries(froth-stress PRIVATE froth_demos froth_heap froth_validators froth_scene_format)
target_include_directories(froth-stress PRIVATE .. ../../app/editor)
target_compile_options(froth-stress PRIVATE -Og)  # its time is spent in the libraries
target_precompile_headers(froth-stress PRIVATE <froth/froth.hpp>)
froth_embed(froth-stress monkey.lua stress::luaMonkey)
froth_warnings(froth-stress)

foreach(engine IN ITEMS box2d wide)
    add_test(NAME "random calls on ${engine}" COMMAND froth-stress calls ${engine} 20000)
    add_test(NAME "random Lua calls on ${engine}" COMMAND froth-stress lua ${engine} 20000)
    add_test(NAME "random edits on ${engine}" COMMAND froth-stress edits ${engine} 1000)
endforeach()
