froth_third_party(pugixml HEADERS src SOURCES src/pugixml.cpp)
