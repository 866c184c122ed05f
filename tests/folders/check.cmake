# Checks that the folders under ROOT depend on each other, and on other libraries, as docs/architecture.md says.
cmake_minimum_required(VERSION 3.21)

# A folder may use the public headers of those before it.
set(folders core physics forces effects renderers renderers/sfml scenes app demos examples starter)

# Each pair is a pattern for headers, and one for the only paths that may include them.
set(third_parties
    "stb_.*|ft2build.h"        "core/media/src"
    "box2d/.*"                 "physics/src/rigid/box2d"
    "cairo.h|gif_lib.h"        "renderers/src"
    "SFML/.*"                  "renderers/sfml/src|app/backends/sfml|examples"
    "froth/sfml_canvas.hpp"    "renderers/sfml/src|app/backends/sfml|examples"
    "nlohmann/.*"              "scenes/src|demos/cli"
    "pugixml.hpp|clipper.hpp|zlib.h|tiffio.h" "scenes/src"
    "X11/.*"                   "app/backends/sfml"
    "imgui.*"                  "app/inspector"
    "CLI/.*"                   "demos/cli")
set(system_headers "cxxabi.h|fcntl.h|unistd.h|immintrin.h|sys/.*")

# A type can be declared with no header.
set(foreign_namespaces "nlohmann|pugi|ClipperLib|ImGui|CLI")
set(foreign_names "(b2|ImGui|ImVec|ImDraw|ImFont|FT_|stbi_|cairo_|_cairo|GifFile|TIFF|z_stream|_XDisplay)[A-Za-z0-9_]*")

function(refuse file why)
    message(NOTICE "${file}: ${why}")
    set_property(GLOBAL PROPERTY refused TRUE)
endfunction()

function(files_of folder variable)
    file(GLOB_RECURSE files RELATIVE "${ROOT}" "${ROOT}/${folder}/*.cpp" "${ROOT}/${folder}/*.h*" "${ROOT}/${folder}/*.inl")
    list(FILTER files EXCLUDE REGEX "^${folder}/(sfml|build)/")
    set(${variable} "${files}" PARENT_SCOPE)
endfunction()

# The functions below see the variables of the loop at the end.

function(check_froth_include header)
    foreach(owner IN LISTS usable)
        if(EXISTS "${ROOT}/${owner}/include/${header}")
            if(header MATCHES "^froth/detail/" AND folder MATCHES "^(demos|examples|starter)$")
                refuse("${file}" "<${header}> is not for users, and this folder is one")
            endif()
            return()
        endif()
    endforeach()
    refuse("${file}" "<${header}> is in neither this folder nor one above it")
endfunction()

function(check_private_include header)
    set(matches "${files}")
    list(FILTER matches INCLUDE REGEX "/${header}$")
    cmake_path(REPLACE_FILENAME file "${header}" OUTPUT_VARIABLE beside)
    cmake_path(NORMAL_PATH beside)
    if(file MATCHES "/include/")
        refuse("${file}" "a public header includes \"${header}\"")
    elseif(NOT beside IN_LIST files AND (NOT matches OR header MATCHES "\\.\\."))
        refuse("${file}" "\"${header}\" is not a file of this folder")
    endif()
endfunction()

function(check_include header)
    set(rest "${third_parties}")
    while(rest)
        list(POP_FRONT rest headers paths)
        if(header MATCHES "^(${headers})$")
            if(NOT file MATCHES "^(${paths})/")
                refuse("${file}" "<${header}> is private to ${paths}")
            endif()
            return()
        endif()
    endwhile()
    if(header MATCHES "\\.\\.")
        refuse("${file}" "<${header}> climbs out of its folder")
    elseif(header MATCHES "^froth/")
        check_froth_include("${header}")
    elseif(header MATCHES "[./]" AND NOT header MATCHES "^(${system_headers})$")
        refuse("${file}" "<${header}> is of no library that Froth is known to use")
    endif()
endfunction()

function(check_public_names)
    file(READ "${ROOT}/${file}" code)
    string(REGEX REPLACE "//[^\n]*" "" code "${code}")
    set(namespaces "${foreign_namespaces}")
    if(NOT file MATCHES "/froth/sfml_canvas.hpp$")
        string(APPEND namespaces "|sf")
    endif()
    if(code MATCHES "[^A-Za-z0-9_](namespace (${namespaces}) |(${namespaces})::|${foreign_names})")
        refuse("${file}" "a public header names '${CMAKE_MATCH_1}'")
    endif()
endfunction()

function(check_public_links)
    file(READ "${ROOT}/${folder}/CMakeLists.txt" text)
    list(TRANSFORM usable REPLACE "^(.*/)?(.+)" "froth::\\2" OUTPUT_VARIABLE allowed)
    if(folder STREQUAL "renderers/sfml")
        list(APPEND allowed sfml-graphics)
    endif()
    string(REGEX MATCHALL "target_link_libraries\\([^)]*" calls "${text}")
    foreach(call IN LISTS calls)
        string(REGEX MATCHALL "[^ \n]+" words "${call}")
        list(POP_FRONT words)
        set(scope PUBLIC)
        foreach(word IN LISTS words)
            if(word MATCHES "^(PUBLIC|INTERFACE|PRIVATE)$")
                set(scope ${word})
            elseif(NOT word IN_LIST allowed AND (NOT scope STREQUAL "PRIVATE" OR word MATCHES "^froth::"))
                refuse("${folder}/CMakeLists.txt" "it may not link ${word} as ${scope}")
            endif()
        endforeach()
    endforeach()
endfunction()

set(usable "")
foreach(folder IN LISTS folders)
    list(APPEND usable "${folder}")
    files_of("${folder}" files)
    if(NOT files)
        refuse("${folder}" "it has no code")
    endif()
    if(EXISTS "${ROOT}/${folder}/include")
        check_public_links()
    endif()
    foreach(file IN LISTS files)
        file(STRINGS "${ROOT}/${file}" includes REGEX "^ *# *include *[<\"]")
        foreach(line IN LISTS includes)
            if(line MATCHES "include *\"([^\"]+)\"")
                check_private_include("${CMAKE_MATCH_1}")
            elseif(line MATCHES "include *<([^>]+)>")
                check_include("${CMAKE_MATCH_1}")
            endif()
        endforeach()
        if(file MATCHES "/include/")
            check_public_names()
        endif()
    endforeach()
endforeach()

get_property(refused GLOBAL PROPERTY refused)
if(refused)
    message(FATAL_ERROR "The folders do not depend on each other as designed.")
endif()
