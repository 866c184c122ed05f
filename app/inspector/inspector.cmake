# Adds the inspector to froth_app, with the Dear ImGui that cmake/dependencies.cmake chose.
file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.cpp")
list(FILTER sources EXCLUDE REGEX "/absent.cpp$")
add_library(froth_inspector OBJECT ${sources})
set_target_properties(froth_inspector PROPERTIES
    POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON INTERPROCEDURAL_OPTIMIZATION OFF)
target_include_directories(froth_inspector PRIVATE include src editor)
target_include_directories(froth_inspector SYSTEM PRIVATE "${FROTH_IMGUI_DIR}")
target_link_libraries(froth_inspector PRIVATE froth::scripting froth_scene_format)
target_compile_definitions(froth_inspector PRIVATE FROTH_NO_SCRIPTS_IN_FILES)
froth_warnings(froth_inspector)
froth_unity_build(froth_inspector)
froth_optimize_lightly(froth_inspector)
target_precompile_headers(froth_inspector PRIVATE <froth/froth.hpp>)
set(targets froth_inspector)
set(objects "$<FILTER:$<TARGET_OBJECTS:froth_inspector>,EXCLUDE,cmake_pch>")

if(FROTH_IMGUI_SOURCES)
    add_library(froth_imgui OBJECT ${FROTH_IMGUI_SOURCES})
    set_target_properties(froth_imgui PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON INTERPROCEDURAL_OPTIMIZATION OFF)
    target_include_directories(froth_imgui SYSTEM PUBLIC "${FROTH_IMGUI_DIR}")
    target_compile_features(froth_imgui PRIVATE cxx_std_11)
    target_compile_options(froth_imgui PRIVATE -w)
    list(APPEND targets froth_imgui)
    list(APPEND objects "$<TARGET_OBJECTS:froth_imgui>")
endif()

# Only a page that asks for it has it.
if(FROTH_WEB)
    add_library(froth_web_inspector INTERFACE)
    foreach(target IN LISTS targets)
        froth_optimize_lightly(${target})
        target_sources(froth_web_inspector INTERFACE "$<TARGET_OBJECTS:${target}>")
    endforeach()
    return()
endif()

set(archives "${FROTH_IMGUI_LIBRARIES}")
set(shared_libraries "${FROTH_IMGUI_LIBRARIES}")
list(FILTER archives INCLUDE REGEX "\\.a$")
list(FILTER shared_libraries EXCLUDE REGEX "\\.a$")

# Symbols can be renamed only in ELF files, and not in a shared library.
if(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" OR NOT (FROTH_IMGUI_SOURCES OR archives))
    set(FROTH_IMGUI_IS_PRIVATE FALSE PARENT_SCOPE)
    list(TRANSFORM targets REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
    target_sources(froth_app PRIVATE ${targets})
    target_link_libraries(froth_app PRIVATE ${FROTH_IMGUI_LIBRARIES})
    return()
endif()

# The inspector and its Dear ImGui become one object file in which Dear ImGui has other names, so that a user can link
# any version of it as well.
set(FROTH_IMGUI_IS_PRIVATE TRUE PARENT_SCOPE)
set(sealed "${CMAKE_CURRENT_BINARY_DIR}/sealed_inspector.o")
add_custom_command(OUTPUT "${sealed}"
    COMMAND "${CMAKE_LINKER}" -r -o "${sealed}.open" ${objects} ${archives}
    COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DOBJCOPY=${CMAKE_OBJCOPY}" "-DINPUT=${sealed}.open"
            "-DOUTPUT=${sealed}" -P "${CMAKE_CURRENT_LIST_DIR}/rename_symbols.cmake"
    DEPENDS ${targets} ${objects} ${archives} "${CMAKE_CURRENT_LIST_DIR}/rename_symbols.cmake"
    COMMAND_EXPAND_LISTS VERBATIM)
target_sources(froth_app PRIVATE "${sealed}")
target_link_libraries(froth_app PRIVATE ${shared_libraries})
