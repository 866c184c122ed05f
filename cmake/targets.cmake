# Froth's own warnings. They are private, so they never reach a user's code.
function(froth_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion "$<$<BOOL:${FROTH_WERROR}>:-Werror>")
endfunction()

# Makes the current folder the library froth::NAME, from its src/ and any further sources given.
function(froth_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
    add_library(froth_${name} ${sources} ${ARGN})
    add_library(froth::${name} ALIAS froth_${name})
    # No two versions are binary compatible. With no DEFINE_SYMBOL, static and shared builds have the same objects.
    set_target_properties(froth_${name} PROPERTIES EXPORT_NAME ${name} VERSION "${PROJECT_VERSION}" DEFINE_SYMBOL ""
        POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
    target_include_directories(froth_${name}
        PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" PRIVATE src)
    target_compile_options(froth_${name} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>")
    froth_warnings(froth_${name})
    # Most of a small file's time would go to reading these.
    target_precompile_headers(froth_${name} PRIVATE <algorithm> <any> <cmath> <deque> <functional> <map> <memory>
        <optional> <span> <stdexcept> <string> <unordered_map> <variant> <vector>)
    if(NOT name STREQUAL "core")
        target_precompile_headers(froth_${name} PRIVATE <froth/world.hpp>)
    endif()
    set_property(GLOBAL APPEND PROPERTY FROTH_LIBRARIES froth_${name})
endfunction()
