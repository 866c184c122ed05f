froth_library(scripting)
target_link_libraries(froth_scripting PUBLIC froth::scenes PRIVATE "$<BUILD_INTERFACE:froth_scene_format>" ${FROTH_LINK_LUA})
# Only a program's own files decide whether it links Lua.
target_compile_definitions(froth_scripting PRIVATE FROTH_NO_SCRIPTS_IN_FILES)
target_precompile_headers(froth_scripting PRIVATE src/binding/library.hpp)
foreach(part IN ITEMS library sandbox tasks)
    froth_embed(froth_scripting src/prelude/${part}.lua froth::detail::lua::${part}Prelude)
endforeach()

froth_optimize_lightly(froth_scripting)
set_source_files_properties(src/tracing/program.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>" SKIP_PRECOMPILE_HEADERS ON)

# WebAssembly's linker lets two libraries need each other, so a page has Lua only if it reads scenes or runs scripts.
if(EMSCRIPTEN)
    target_compile_definitions(froth_scripting INTERFACE FROTH_NO_SCRIPTS_IN_FILES)
    target_compile_definitions(froth_scenes PRIVATE FROTH_LINKS_SCRIPTING)
endif()
