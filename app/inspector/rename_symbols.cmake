# Copies the object file INPUT to OUTPUT, with ".froth" after the name of all that it has of Dear ImGui and stb.
# Making them local would not do: the linker merges inline functions by name even so.
cmake_minimum_required(VERSION 3.21)
execute_process(COMMAND "${NM}" --defined-only --portability "${INPUT}" OUTPUT_VARIABLE table COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE " [^\n]*\n" ";" names "${table}")
list(FILTER names INCLUDE REGEX "Im[A-Z]|^stb")
list(REMOVE_DUPLICATES names)
list(TRANSFORM names REPLACE "(.+)" "\\1 \\1.froth\n")
file(WRITE "${OUTPUT}.names" ${names})
execute_process(COMMAND "${OBJCOPY}" "--redefine-syms=${OUTPUT}.names" "${INPUT}" "${OUTPUT}" COMMAND_ERROR_IS_FATAL ANY)
