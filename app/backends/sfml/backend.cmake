# A window, a clipboard and sound, through SFML.
file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.cpp")
target_sources(froth_app PRIVATE ${sources})
target_link_libraries(froth_app PRIVATE froth::sfml sfml-audio)
if(UNIX AND NOT APPLE)
    target_link_libraries(froth_app PRIVATE X11::X11)
endif()
