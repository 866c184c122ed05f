# No window: App::run says so, and all else works.
target_sources(froth_app PRIVATE "${CMAKE_CURRENT_LIST_DIR}/window.cpp")
