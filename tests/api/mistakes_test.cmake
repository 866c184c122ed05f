# Compiles all the mistakes at once. Each must give one error, with its advice, and cite few places.
set(most_places_each 5)
set(source "${CMAKE_CURRENT_LIST_DIR}/mistakes.cpp.in")
set(ENV{LC_ALL} C)
execute_process(COMMAND "${COMPILER}" -std=c++20 -fsyntax-only "-I${ROOT}/core/include" "-I${ROOT}/physics/include"
    "-I${ROOT}/forces/include" -x c++ "${source}" ERROR_VARIABLE output)

file(READ "${source}" text)
string(REGEX MATCHALL "says: [^\n]*" mistakes "${text}")
string(REGEX REPLACE "[][;]" "|" output "${output}")  # these would split CMake's lists
string(REGEX MATCHALL "error: [^\n]*" errors "${output}")
foreach(mistake error IN ZIP_LISTS mistakes errors)
    string(REPLACE "says: " "" advice "${mistake}")
    string(FIND "${error}" "${advice}" place)
    if(place EQUAL -1 OR advice STREQUAL "")
        message(FATAL_ERROR "wanted an error that says '${advice}', but got '${error}' in:\n${output}")
    endif()
endforeach()

string(REGEX MATCHALL ":[0-9]+:[0-9]+: " places "${output}")
list(LENGTH places place_count)
list(LENGTH mistakes mistake_count)
math(EXPR most_places "${most_places_each} * ${mistake_count}")
if(mistake_count EQUAL 0 OR place_count GREATER most_places)
    message(FATAL_ERROR "${mistake_count} mistakes cite ${place_count} places:\n${output}")
endif()
message(STATUS "${mistake_count} mistakes cite ${place_count} places")
