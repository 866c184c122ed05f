if(FROTH_PHYSICS_ONLY)
    include(physics_only.cmake)
    return()
endif()

include(support/programs.cmake)
add_subdirectory(hard)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
if(NOT FROTH_WINDOW)
    list(FILTER sources EXCLUDE REGEX "sfml_test.cpp$")
endif()
if(NOT FROTH_IMGUI_DIR)
    list(FILTER sources EXCLUDE REGEX "inspector_test.cpp$")
endif()

froth_catch_program(froth-tests ${sources} renderers/canvas_checks.cpp)
target_include_directories(froth-tests PRIVATE ../app/src ../scenes/src ../app/inspector ../app/editor)
target_link_libraries(froth-tests PRIVATE froth_demos froth_hard_scenes ${FROTH_LINK_GIF})
if(NOT FROTH_LINK_ZLIB OR NOT FROTH_LINK_TIFF)
    set_property(SOURCE scenes/importers_test.cpp PROPERTY COMPILE_DEFINITIONS FROTH_NO_PACKED_TIFF)
endif()

# For app/imgui_versions.sh, which builds these once for each version.
if(FROTH_IMGUI_DIR)
    froth_catch_program(froth-inspector-tests EXCLUDE_FROM_ALL app/inspector_test.cpp app/text_inspector_test.cpp)
    target_include_directories(froth-inspector-tests PRIVATE ../app/src ../scenes/src ../app/inspector ../app/editor)
    target_link_libraries(froth-inspector-tests PRIVATE froth::app)
endif()

add_executable(editor_film EXCLUDE_FROM_ALL editor/film.cpp)
target_include_directories(editor_film PRIVATE ../app/src ../app/editor)
target_link_libraries(editor_film PRIVATE froth::froth froth_scene_format)
froth_warnings(editor_film)

# For ThreadSanitizer: the tests that start threads, and only the libraries that they need.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    froth_catch_program(froth-thread-tests effects/emitter_test.cpp physics/determinism_test.cpp physics/liquid_api_test.cpp
        physics/particle_collisions_test.cpp physics/particles_test.cpp physics/wide_exactness_test.cpp scripting/rewinding_test.cpp)
    target_include_directories(froth-thread-tests PRIVATE "$<TARGET_PROPERTY:froth_app,INTERFACE_INCLUDE_DIRECTORIES>")
    target_link_libraries(froth-thread-tests PRIVATE froth::scripting)
endif()

# Catch2's macros are slow to optimize. The one file that compares vector widths must be optimized in full.
target_compile_options(froth-tests PRIVATE $<$<CONFIG:Release>:-O1>)
list(FILTER sources INCLUDE REGEX "determinism_test.cpp$")
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(support/catch2_main.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
catch_discover_tests(froth-tests)

# The conformance suite again, on the wide engine. Catch2's -# tags each test with the name of its file.
file(GLOB conformance CONFIGURE_DEPENDS physics/*_test.cpp forces/*_test.cpp kit/*_test.cpp demos/*_test.cpp scripting/bindings_test.cpp
    scenes/format_test.cpp scenes/importers_test.cpp effects/births_test.cpp effects/emitter_test.cpp effects/tween_test.cpp app/playback_test.cpp)
list(FILTER conformance EXCLUDE REGEX "/engines_test.cpp$")
list(TRANSFORM conformance REPLACE ".*/(.*)\\.cpp$" "[#\\1]")
list(JOIN conformance "," conformance)
catch_discover_tests(froth-tests TEST_SPEC "-#" "${conformance}" TEST_PREFIX "wide: "
    PROPERTIES ENVIRONMENT FROTH_TEST_ENGINE=wide)

add_test(NAME "the command line" COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/demos/command_line_test.sh"
    "$<TARGET_FILE:froth_program>" "$<TARGET_FILE:example_first_program>")
add_test(NAME "the manual's code, links, gallery and chart are up to date"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DPROGRAM=$<TARGET_FILE:froth_program>"
        -P "${CMAKE_CURRENT_SOURCE_DIR}/docs_test.cmake")

if(FROTH_WINDOW)
    add_subdirectory(app)
    add_test(NAME "the SFML canvas" COMMAND xvfb-run -a -s "-screen 0 400x400x24 -noreset" "$<TARGET_FILE:froth-tests>" [display])
    set_tests_properties("the SFML canvas" PROPERTIES RESOURCE_LOCK display TIMEOUT 300)
endif()

add_subdirectory(api)
add_subdirectory(benchmarks)
add_subdirectory(folders)
add_subdirectory(package)
add_subdirectory(scenes)
add_subdirectory(stress)
