# A test links its own copies of these two in place of the library's.
froth_library(scenes APART "/(inflate|tiff)")
target_link_libraries(froth_scenes PUBLIC froth::effects froth::kit froth::renderers
    PRIVATE "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>" ${FROTH_LINK_PUGIXML} ${FROTH_LINK_CLIPPER}
        ${FROTH_LINK_ZLIB} ${FROTH_LINK_TIFF})
if(NOT FROTH_LINK_ZLIB)
    set_property(SOURCE src/inflate.cpp PROPERTY COMPILE_DEFINITIONS FROTH_NO_ZLIB)
endif()
if(NOT FROTH_LINK_TIFF)
    set_property(SOURCE src/tiff.cpp PROPERTY COMPILE_DEFINITIONS FROTH_NO_TIFF)
endif()

froth_optimize_lightly(froth_scenes)

# Scripts and the editor use the same keys, checks and messages as files, and so see this folder's private headers.
add_library(froth_scene_format INTERFACE)
target_include_directories(froth_scene_format INTERFACE src)
