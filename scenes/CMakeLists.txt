froth_library(scenes)
target_link_libraries(froth_scenes PUBLIC froth::effects froth::kit froth::renderers
    PRIVATE "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>" ${FROTH_LINK_PUGIXML} ${FROTH_LINK_CLIPPER}
        ${FROTH_LINK_ZLIB} ${FROTH_LINK_TIFF})
if(NOT FROTH_LINK_ZLIB)
    set_property(SOURCE src/inflate.cpp PROPERTY COMPILE_DEFINITIONS FROTH_NO_ZLIB)
endif()
if(NOT FROTH_LINK_TIFF)
    set_property(SOURCE src/tiff.cpp PROPERTY COMPILE_DEFINITIONS FROTH_NO_TIFF)
endif()

# Nothing here runs in a step, and full optimization would double the time to compile it.
target_compile_options(froth_scenes PRIVATE "$<$<CONFIG:Release>:-O1>")
