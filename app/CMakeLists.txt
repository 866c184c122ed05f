froth_library(app)
target_link_libraries(froth_app PUBLIC froth::scenes)

if(FROTH_WINDOW)
    include(backends/sfml/backend.cmake)
else()
    include(backends/none/backend.cmake)
endif()

if(FROTH_IMGUI_DIR)
    include(inspector/inspector.cmake)
else()
    target_sources(froth_app PRIVATE inspector/absent.cpp)
endif()
