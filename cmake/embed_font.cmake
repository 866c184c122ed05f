# Writes the file FONT as the C++ file SOURCE.
file(READ "${FONT}" hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE "${SOURCE}" "namespace froth::detail {
static const unsigned char bytes[] = {${bytes}};
const unsigned char* builtInFont() { return bytes; }
long builtInFontSize() { return sizeof bytes; }
}
")
