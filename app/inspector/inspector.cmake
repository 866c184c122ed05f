# Adds the inspector to froth_app.
find_path(FROTH_IMGUI_DIR imgui.h PATH_SUFFIXES imgui REQUIRED)
find_library(FROTH_IMGUI_LIBRARY libimgui.a REQUIRED)
find_library(FROTH_STB_LIBRARY libstb.a REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS inspector/*.cpp)
add_library(froth_inspector OBJECT ${sources})
set_target_properties(froth_inspector PROPERTIES
    POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON INTERPROCEDURAL_OPTIMIZATION OFF)
target_include_directories(froth_inspector PRIVATE include src)
target_include_directories(froth_inspector SYSTEM PRIVATE "${FROTH_IMGUI_DIR}")
target_link_libraries(froth_inspector PRIVATE froth::scenes)
froth_warnings(froth_inspector)
target_precompile_headers(froth_inspector PRIVATE <froth/froth.hpp>)
target_include_directories(froth_app PRIVATE inspector)

if(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_sources(froth_app PRIVATE $<TARGET_OBJECTS:froth_inspector>)
    target_link_libraries(froth_app PRIVATE "${FROTH_IMGUI_LIBRARY}" "${FROTH_STB_LIBRARY}")
    return()
endif()

# The inspector and its Dear ImGui become one object file in which Dear ImGui has other names, so that a user can link
# any version of it as well.
set(sealed "${CMAKE_CURRENT_BINARY_DIR}/sealed_inspector.o")
add_custom_command(OUTPUT "${sealed}"
    COMMAND "${CMAKE_LINKER}" -r -o "${sealed}.open" "$<FILTER:$<TARGET_OBJECTS:froth_inspector>,EXCLUDE,cmake_pch>"
            "${FROTH_IMGUI_LIBRARY}" "${FROTH_STB_LIBRARY}"
    COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DOBJCOPY=${CMAKE_OBJCOPY}" "-DINPUT=${sealed}.open"
            "-DOUTPUT=${sealed}" -P "${CMAKE_CURRENT_LIST_DIR}/rename_symbols.cmake"
    DEPENDS froth_inspector $<TARGET_OBJECTS:froth_inspector> "${FROTH_IMGUI_LIBRARY}"
            "${CMAKE_CURRENT_LIST_DIR}/rename_symbols.cmake"
    COMMAND_EXPAND_LISTS VERBATIM)
target_sources(froth_app PRIVATE "${sealed}")
