froth_third_party(clipper HEADERS cpp SOURCES cpp/clipper.cpp)
