# The tests that need the real window. Each is a program, and a script that drives it on a virtual display.
function(froth_window_test name program)
    add_executable(${program} ${program}.cpp)
    target_link_libraries(${program} PRIVATE froth::froth)
    froth_warnings(${program})
    target_precompile_headers(${program} REUSE_FROM froth_demos)
    add_test(NAME "${name}" COMMAND ${ARGN} "$<TARGET_FILE:${program}>" WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties("${name}" PROPERTIES RESOURCE_LOCK display TIMEOUT 300)
endfunction()

froth_window_test("the window drags a body and switches renderers" window_scene bash window_test.sh)
froth_window_test("the window plays sounds, and is silent with no device" sound_scene bash sound_test.sh)

if(NOT FROTH_IMGUI_DIR)
    return()
endif()
froth_window_test("the inspector edits, rewinds, records and is resized" inspector_scene bash inspector_test.sh)
froth_window_test("the inspector's fields take shortcuts and the clipboard" clipboard_scene bash clipboard_test.sh)

froth_window_test("a program can link a Dear ImGui of its own" own_imgui xvfb-run -a -s "-screen 0 400x400x24 -noreset")
target_include_directories(own_imgui SYSTEM PRIVATE "${FROTH_IMGUI_DIR}")
target_link_libraries(own_imgui PRIVATE $<TARGET_NAME_IF_EXISTS:froth_imgui> ${FROTH_IMGUI_LIBRARIES})
target_compile_definitions(own_imgui PRIVATE FROTH_IMGUI_IS_PRIVATE=$<BOOL:${FROTH_IMGUI_IS_PRIVATE}>)
