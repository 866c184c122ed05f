# Writes the C++ file SOURCE, in which the function FUNCTION returns the bytes of the file INPUT.
file(READ "${INPUT}" hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
string(REGEX MATCH "(.*)::(.*)" ignored "${FUNCTION}")
file(WRITE "${SOURCE}" "#include <string_view>
namespace ${CMAKE_MATCH_1} {
static const unsigned char bytes[] = {${bytes}};
std::string_view ${CMAKE_MATCH_2}() { return {reinterpret_cast<const char*>(bytes), sizeof bytes}; }
}
")
