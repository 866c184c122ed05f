# Froth's own warnings. They are private, so they never reach a user's code.
function(froth_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion "$<$<BOOL:${FROTH_WERROR}>:-Werror>")
endfunction()

# For code that does not run in a step. Full optimization would double the time to compile it, and its size in a page.
function(froth_optimize_lightly target)
    target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>>")
endfunction()

# Usage: froth_unity_build(TARGET [APART_PATTERN])
# Compiles the sources of each folder as one file, but for those that match the pattern or have options of their own.
function(froth_unity_build target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${FROTH_UNITY} UNITY_BUILD_MODE GROUP)
    if(FROTH_UNITY)
        # GCC takes an included source for a header.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    endif()
    get_target_property(sources ${target} SOURCES)
    if(ARGC GREATER 1)
        list(FILTER sources EXCLUDE REGEX "${ARGV1}")
    endif()
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
endfunction()

# Usage: froth_shrink_for_pages(TARGET FAST_PATTERN [EXCEPT_PATTERN])
# A page is downloaded, so under Emscripten only the sources that match the pattern are optimized for speed.
function(froth_shrink_for_pages target fast)
    if(NOT EMSCRIPTEN)
        return()
    endif()
    get_target_property(sources ${target} SOURCES)
    set(hot ${sources})
    list(FILTER hot INCLUDE REGEX "${fast}")
    if(ARGC GREATER 2)
        list(FILTER hot EXCLUDE REGEX "${ARGV2}")
    endif()
    list(REMOVE_ITEM sources ${hot})
    set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-Oz>)
    # Clang would refuse the precompiled header for that difference alone.
    target_compile_options(${target} PRIVATE "SHELL:-Xclang -fno-validate-pch")
endfunction()

# Usage: froth_library(NAME [SOURCE...] [EXCLUDE PATTERN] [APART PATTERN])
# Makes the current folder the library froth::NAME, from the sources given and those in src/ that do not match the pattern.
function(froth_library name)
    cmake_parse_arguments(PARSE_ARGV 1 the "" "EXCLUDE;APART" "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" src/*.cpp)
    if(the_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX "${the_EXCLUDE}")
    endif()
    add_library(froth_${name} ${sources} ${the_UNPARSED_ARGUMENTS})
    add_library(froth::${name} ALIAS froth_${name})
    # No two versions are binary compatible. With no DEFINE_SYMBOL, static and shared builds have the same objects.
    set_target_properties(froth_${name} PROPERTIES EXPORT_NAME ${name} VERSION "${PROJECT_VERSION}" DEFINE_SYMBOL ""
        POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
    target_include_directories(froth_${name}
        PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" PRIVATE src)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        target_compile_options(froth_${name} PRIVATE -fno-semantic-interposition)
    endif()
    froth_warnings(froth_${name})
    froth_unity_build(froth_${name} ${the_APART})
    # Most of a small file's time would go to reading these.
    target_precompile_headers(froth_${name} PRIVATE <algorithm> <any> <cmath> <deque> <functional> <map> <memory>
        <optional> <span> <stdexcept> <string> <unordered_map> <variant> <vector>)
    if(NOT name MATCHES "^(core|media)$")
        target_precompile_headers(froth_${name} PRIVATE <froth/world.hpp>)
    endif()
    set_property(GLOBAL APPEND PROPERTY FROTH_LIBRARIES froth_${name})
endfunction()

# Usage: froth_embed(TARGET FILE NAMESPACE::FUNCTION)
# Builds a file into the target, so that it is not needed at run time. The function returns it as a string_view.
function(froth_embed target file function)
    string(MAKE_C_IDENTIFIER "${function}" name)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_file.cmake")
    cmake_path(ABSOLUTE_PATH file)
    add_custom_command(OUTPUT "${source}" DEPENDS "${file}" "${script}" VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DSOURCE=${source}" "-DFUNCTION=${function}" -P "${script}")
    target_sources(${target} PRIVATE "${source}")
    set_source_files_properties("${source}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()
