# Lua as C++, without its programs, and without the libraries that reach files and processes.
file(GLOB sources RELATIVE "${lua_source}" "${lua_source}/src/*.c")
list(FILTER sources EXCLUDE REGEX "/(lua|luac|linit|liolib|loslib|loadlib|ldblib)\\.c$")
froth_third_party(lua HEADERS src SOURCES ${sources})
list(TRANSFORM sources PREPEND "${lua_source}/")
set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
