# Checks that the folders under ROOT depend on each other, and on other libraries, as docs/architecture.md says.
cmake_minimum_required(VERSION 3.21)

# A folder may use the public headers of those before it.
set(folders core physics forces effects kit renderers renderers/sfml renderers/webgl scenes scripting app demos examples starter)

# These share the keys of scene files, and so may also include the private headers of scenes.
set(format_users "scripting|app")

# Each pair is a pattern for headers, and one for the only paths that may include them.
set(third_parties
    "stb_.*|ft2build.h"        "core/media/src"
    "box2d/.*"                 "physics/src/rigid/box2d"
    "cairo.h|gif_lib.h"        "renderers/src"
    "SFML/.*"                  "renderers/sfml/src|app/backends/sfml|examples"
    "froth/sfml_canvas.hpp"    "renderers/sfml/src|app/backends/sfml|examples"
    "nlohmann/.*"              "scenes/src|demos/cli"
    "pugixml.hpp|zlib.h|tiffio.h" "scenes/src"
    "clipper.hpp"              "kit/src|scenes/src"
    "lua.h|lauxlib.h|lualib.h" "scripting/src"
    "GLES3/.*"                 "renderers/webgl/src"
    "emscripten/.*"            "app/backends/web"
    "X11/.*"                   "app/backends/sfml"
    "imgui.*"                  "app/inspector"
    "CLI/.*"                   "demos/cli")
set(system_headers "cxxabi.h|fcntl.h|unistd.h|immintrin.h|sys/.*")

# A folder of physics/src may include only itself and those before it. Those before `world` may not name its state.
set(physics_layers base geometry tables rigid particles liquid springs world generators step api)

# What can reach a simulation uses <froth/portable_math.hpp> in place of these, whose bits vary with the system.
set(portable_folders "core|physics|forces|effects|kit|scenes|scripting|demos")
set(c_math "(a?(sin|cos|tan)h?|atan2|exp|exp2|expm1|log|log2|log10|log1p|pow|hypot|cbrt|erfc?|[lt]gamma)f?")

# A type can be declared with no header.
set(foreign_namespaces "nlohmann|pugi|ClipperLib|ImGui|CLI")
set(foreign_names "(b2|ImGui|ImVec|ImDraw|ImFont|FT_|stbi_|lua_|cairo_|_cairo|GifFile|TIFF|z_stream|_XDisplay)[A-Za-z0-9_]*")

function(refuse file why)
    message(NOTICE "${file}: ${why}")
    set_property(GLOBAL PROPERTY refused TRUE)
endfunction()

function(files_of folder variable)
    file(GLOB_RECURSE files RELATIVE "${ROOT}" "${ROOT}/${folder}/*.cpp" "${ROOT}/${folder}/*.h*" "${ROOT}/${folder}/*.inl")
    list(FILTER files EXCLUDE REGEX "^${folder}/(sfml|webgl|build)/")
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
    elseif(folder MATCHES "^(${format_users})$" AND NOT header MATCHES "\\.\\." AND EXISTS "${ROOT}/scenes/src/${header}")
        return()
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

function(check_physics_layer)
    string(REGEX MATCH "^physics/src/([^/]+)/" ignored "${file}")
    set(layer "${CMAKE_MATCH_1}")
    list(FIND physics_layers "${layer}" level)
    if(level LESS 0)
        refuse("${file}" "it is in none of the folders of physics/src")
        return()
    endif()
    foreach(line IN LISTS includes)
        if(line MATCHES "include *\"([^\"]+)\"")
            set(header "${CMAKE_MATCH_1}")
            string(REGEX REPLACE "/.*" "" owner "${header}")
            list(FIND physics_layers "${owner}" used)
            if(used LESS 0 OR used GREATER level)
                refuse("${file}" "\"${header}\" is in neither ${layer}/ nor a folder before it")
            endif()
        endif()
    endforeach()
    list(FIND physics_layers world world_level)
    file(STRINGS "${ROOT}/${file}" lines REGEX "World(State|Data)")
    if(lines AND level LESS world_level)
        refuse("${file}" "it names the world's state, but should take the tables that it needs")
    endif()
endfunction()

function(check_portable_math)
    file(STRINGS "${ROOT}/${file}" lines REGEX "std::${c_math} *\\(")
    if(lines MATCHES "(std::${c_math}) *\\(")
        refuse("${file}" "${CMAKE_MATCH_1} gives other bits on other systems")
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
        elseif(file MATCHES "^physics/src/")
            check_physics_layer()
        endif()
        if(folder MATCHES "^(${portable_folders})$")
            check_portable_math()
        endif()
    endforeach()
endforeach()

get_property(refused GLOBAL PROPERTY refused)
if(refused)
    message(FATAL_ERROR "The folders do not depend on each other as designed.")
endif()
