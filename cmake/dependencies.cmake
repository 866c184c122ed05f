# Every library that Froth, its tests and its installed package use. No other file looks for one.
#
# Each is taken from the system if its version serves. If not, froth_fetch gets the release pinned below, and a file in
# recipes/ builds it. The rest of the build links the FROTH_LINK_... variables, and so does not know which happened.

set(FROTH_FETCH "" CACHE STRING "Libraries to build from source even if the system has them: a list of names, or all")
set(FROTH_IMGUI_ROOT "" CACHE PATH "Where Dear ImGui is installed, or a folder with its source")
set(FROTH_CATCH2_DIR "" CACHE PATH "A folder that has Catch2 2's catch.hpp, or catch2/catch.hpp")
include("${CMAKE_CURRENT_LIST_DIR}/fetch.cmake")

# The name, Debian's package, a file of the release, its address, and its SHA-256 where a second source gives that.
froth_pin(box2d libbox2d-dev include/box2d/b2_world.h
    https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
    d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2)
froth_pin(cairo libcairo2-dev src/cairo-image-surface.c
    https://cairographics.org/releases/cairo-1.18.4.tar.xz
    445ed8208a6e4823de1226a74ca319d3600e83f6369f99b14265006599c32ccb)
froth_pin(catch2 catch2 single_include/catch2/catch.hpp
    https://github.com/catchorg/Catch2/archive/refs/tags/v2.13.10.tar.gz)
froth_pin(cli11 libcli11-dev include/CLI/CLI.hpp
    https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.4.1.tar.gz)
froth_pin(clipper libpolyclipping-dev cpp/clipper.cpp
    https://downloads.sourceforge.net/project/polyclipping/clipper_ver6.4.2.zip)
froth_pin(dejavu fonts-dejavu-core ttf/DejaVuSans.ttf
    https://github.com/dejavu-fonts/dejavu-fonts/releases/download/version_2_37/dejavu-fonts-ttf-2.37.tar.bz2)
froth_pin(freetype libfreetype-dev src/base/ftinit.c
    https://download.savannah.gnu.org/releases/freetype/freetype-2.13.3.tar.gz
    5c3a8e78f7b24c20b25b54ee575d6daa40007a5f4eea2845861c3409b3021747)
froth_pin(giflib libgif-dev egif_lib.c
    https://downloads.sourceforge.net/project/giflib/giflib-5.x/giflib-5.2.2.tar.gz
    be7ffbd057cadebe2aa144542fd90c6838c6a083b5e8a9048b8ee3b66b29d5fb)
froth_pin(imgui libimgui-dev imgui.cpp
    https://github.com/ocornut/imgui/archive/v1.90.9.tar.gz
    04943919721e874ac75a2f45e6eb6c0224395034667bf508923388afda5a50bf)
froth_pin(json nlohmann-json3-dev include/nlohmann/json.hpp
    https://github.com/nlohmann/json/archive/refs/tags/v3.11.3.tar.gz
    0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406)
froth_pin(lua liblua5.4-dev src/lvm.c
    https://www.lua.org/ftp/lua-5.4.7.tar.gz
    9fbf5e28ef86c69858f6d3d34eccc32e911c1a28b4120ff3e84aaa70cfbf1e30)
froth_pin(pixman libcairo2-dev pixman/pixman.c
    https://cairographics.org/releases/pixman-0.44.0.tar.gz
    89a4c1e1e45e0b23dffe708202cb2eaffde0fe3727d7692b2e1739fec78a7dac)
froth_pin(pugixml libpugixml-dev src/pugixml.cpp
    https://github.com/zeux/pugixml/archive/refs/tags/v1.14.tar.gz
    610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e)
froth_pin(sfml libsfml-dev include/SFML/System/Mutex.hpp
    https://github.com/SFML/SFML/archive/2.6.2.tar.gz
    15ff4d608a018f287c6a885db0a2da86ea389e516d2323629e4d4407a7ce047f)
froth_pin(stb libstb-dev stb_image.h
    https://github.com/nothings/stb/archive/5c20573.tar.gz)
froth_check_fetch_list()

# Ways to look in the system. Each sets `found`.

# What the installed froth-config.cmake runs, and the Debian packages in which it then finds the libraries.
set(FROTH_CONFIG_CODE "")
set(FROTH_DEBIAN_PACKAGES "")

macro(froth_find_package name package)
    froth_may_use_system(${name} found)
    if(found)
        find_package(${package} ${ARGN} QUIET)
        set(found "${${package}_FOUND}")
    endif()
endmacro()

# For a library that programs link, so that the installed package must find it too.
macro(froth_find_linked_package name package)
    froth_find_package(${name} ${package} ${ARGN})
    if(found)
        string(JOIN " " arguments ${package} ${ARGN})
        string(APPEND FROTH_CONFIG_CODE "find_dependency(${arguments})\n")
        list(APPEND FROTH_DEBIAN_PACKAGES ${froth_package_${name}})
    endif()
endmacro()

# The same through pkg-config. It makes the target PkgConfig::PREFIX.
macro(froth_find_linked_module name prefix module)
    froth_find_package(${name} PkgConfig)
    if(found)
        pkg_check_modules(${prefix} QUIET IMPORTED_TARGET ${module})
        set(found "${${prefix}_FOUND}")
    endif()
    if(found)
        string(APPEND FROTH_CONFIG_CODE "find_dependency(PkgConfig)
pkg_check_modules(${prefix} QUIET IMPORTED_TARGET ${module})
if(NOT ${prefix}_FOUND)
    set(froth_FOUND FALSE)
    set(froth_NOT_FOUND_MESSAGE \"pkg-config did not find ${module}, which is in Debian's ${froth_package_${name}}\")
    return()
endif()\n")
        list(APPEND FROTH_DEBIAN_PACKAGES pkg-config ${froth_package_${name}})
    endif()
endmacro()

# Sets `found` to the header's folder. It is not cached, so that a change of FROTH_FETCH or of a prefix takes effect.
function(froth_find_header name header)
    froth_may_use_system(${name} allowed)
    if(allowed)
        find_path(froth_folder ${header} ${ARGN} NO_CACHE)
    endif()
    set(found "${froth_folder}" PARENT_SCOPE)
endfunction()

# The physics

if(EMSCRIPTEN)
    set(CMAKE_HAVE_LIBC_PTHREAD TRUE)  # to find that out, it would first build a libc++ that nothing else uses
endif()
find_package(Threads REQUIRED)
string(APPEND FROTH_CONFIG_CODE "find_dependency(Threads)\n")

# Box2D 3 is another library under the same name.
froth_find_linked_package(box2d box2d 2.4.1...<3 CONFIG)
froth_may_use_system(box2d unforced)
if(found)
    set(FROTH_LINK_BOX2D box2d::box2d)
elseif(FROTH_PHYSICS_ONLY AND unforced)
    set(FROTH_LINK_BOX2D "")
    message(STATUS "Froth: there is no Box2D 2.4, so the wide engine is the only one")
else()
    froth_build(box2d)
    set(FROTH_LINK_BOX2D froth_box2d)
endif()

# The tests' framework

if(FROTH_TESTS OR FROTH_WEB_TESTS)
    set(found FALSE)
    set(catch2_folder "${FROTH_CATCH2_DIR}")
    if(NOT catch2_folder)
        froth_find_package(catch2 Catch2 CONFIG)
        if(NOT found)
            froth_fetch(catch2)
            set(catch2_folder "${catch2_source}/single_include")
        endif()
    endif()
    if(NOT found)
        find_file(froth_catch_header catch.hpp PATHS "${catch2_folder}" PATH_SUFFIXES catch2
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
        if(NOT froth_catch_header)
            message(FATAL_ERROR "FROTH_CATCH2_DIR is ${catch2_folder}, which has neither catch.hpp nor catch2/catch.hpp")
        endif()
        # A copy, because the folder may be /usr/include, whose other headers would break a cross build.
        configure_file("${froth_catch_header}" "${PROJECT_BINARY_DIR}/catch2/catch2/catch.hpp" COPYONLY)
        froth_header_library(Catch2::Catch2 "${PROJECT_BINARY_DIR}/catch2")
        set(Catch2_VERSION_MAJOR 2)
        # Where a source folder and an install keep Catch.cmake.
        cmake_path(GET froth_catch_header PARENT_PATH catch2_folder)
        list(APPEND CMAKE_MODULE_PATH "${catch2_folder}/../../contrib" "${catch2_folder}/../../lib/cmake/Catch2")
    endif()
endif()

if(FROTH_PHYSICS_ONLY)
    return()
endif()

# Images and fonts

froth_find_header(stb stb_image.h HINTS ${FROTH_STB_DIR} PATH_SUFFIXES stb)
set(FROTH_STB_DIR "${found}")
if(NOT found)
    froth_fetch(stb)
    set(FROTH_STB_DIR "${stb_source}")
endif()

froth_find_linked_package(freetype Freetype)
set(FROTH_LINK_FREETYPE Freetype::Freetype)
if(NOT found)
    froth_build(freetype)
    set(FROTH_LINK_FREETYPE froth_freetype)
endif()

set(FROTH_FONT "" CACHE FILEPATH "The TrueType font to build in, in place of DejaVu Sans")
if(NOT FROTH_FONT)
    froth_find_header(dejavu DejaVuSans.ttf PATHS /usr/share /usr/local/share "$ENV{HOME}/Library" NO_CMAKE_FIND_ROOT_PATH
        PATH_SUFFIXES fonts/truetype/dejavu fonts/dejavu-sans-fonts fonts/dejavu fonts/TTF fonts/truetype fonts Fonts)
    if(NOT found)
        froth_fetch(dejavu "set FROTH_FONT to any TrueType file")
        set(found "${dejavu_source}/ttf")
    endif()
    set(FROTH_FONT "${found}/DejaVuSans.ttf")
elseif(NOT EXISTS "${FROTH_FONT}" OR IS_DIRECTORY "${FROTH_FONT}")
    message(FATAL_ERROR "FROTH_FONT is ${FROTH_FONT}, which is not a file")
endif()

# The renderers

# It would be a quarter of a page, which draws with WebGL, and so has FreeType fill what little is drawn in software.
if(NOT FROTH_WEB)
    froth_find_linked_module(cairo FROTH_CAIRO cairo)
    set(FROTH_LINK_CAIRO PkgConfig::FROTH_CAIRO)
    if(NOT found)
        froth_build(pixman)
        froth_build(cairo)
        set(FROTH_LINK_CAIRO froth_cairo)
    endif()
endif()

froth_find_linked_package(giflib GIF 5.1)
set(FROTH_LINK_GIF GIF::GIF)
if(NOT found)
    froth_build(giflib)
    set(FROTH_LINK_GIF froth_giflib)
endif()

# Scene files

if(NOT TARGET nlohmann_json::nlohmann_json)
    froth_find_package(json nlohmann_json 3.9 CONFIG)
    if(NOT found)
        froth_fetch(json)
        froth_header_library(nlohmann_json::nlohmann_json "${json_source}/include")
    endif()
endif()

froth_find_linked_package(pugixml pugixml 1.11 CONFIG)
set(FROTH_LINK_PUGIXML pugixml::pugixml)
if(NOT found)
    froth_build(pugixml)
    set(FROTH_LINK_PUGIXML froth_pugixml)
endif()

froth_find_linked_module(clipper FROTH_CLIPPER polyclipping)
set(FROTH_LINK_CLIPPER PkgConfig::FROTH_CLIPPER)
if(NOT found)
    froth_build(clipper)
    set(FROTH_LINK_CLIPPER froth_clipper)
endif()

# These two each read one kind of picture. They are never fetched: without them, such a picture is an error.

set(froth_package_zlib zlib1g-dev)
froth_find_linked_package(zlib ZLIB)
set(FROTH_LINK_ZLIB ZLIB::ZLIB)
if(NOT found)
    set(FROTH_LINK_ZLIB "")
    message(STATUS "Froth: there is no zlib, so compressed pictures in Particle Designer files will not open")
endif()

# Before 4.5, libtiff cannot limit its memory or keep quiet for one file alone.
set(froth_package_tiff libtiff-dev)
froth_find_linked_package(tiff TIFF 4.5)
set(FROTH_LINK_TIFF TIFF::TIFF)
if(NOT found)
    set(FROTH_LINK_TIFF "")
    message(STATUS "Froth: there is no libtiff 4.5 or later, so TIFF pictures will not open")
endif()

# Scripts

# It must be built as C++, so that its errors run destructors. Only Debian and its kin package that build.
froth_find_linked_module(lua FROTH_LUA lua5.4-c++)
set(FROTH_LINK_LUA PkgConfig::FROTH_LUA)
if(NOT found)
    froth_build(lua)
    set(FROTH_LINK_LUA froth_lua)
endif()

# The program and the benchmark

if((FROTH_PROGRAM OR FROTH_TESTS) AND NOT TARGET CLI11::CLI11)
    froth_find_package(cli11 CLI11 2.1 CONFIG)
    if(NOT found)
        froth_fetch(cli11)
        froth_header_library(CLI11::CLI11 "${cli11_source}/include")
    endif()
endif()

# Only a baseline to measure against.
if(FROTH_TESTS)
    find_library(FROTH_CHIPMUNK_LIBRARY chipmunk)
    find_path(FROTH_CHIPMUNK_DIR chipmunk/chipmunk.h)
endif()

# The page's own code is TypeScript.
if(FROTH_WEB)
    find_program(FROTH_NPM npm NO_CMAKE_FIND_ROOT_PATH)
    if(NOT FROTH_NPM)
        message(FATAL_ERROR "Froth's page needs npm, which comes with Node.js and with Emscripten's SDK. Put it on the path.")
    endif()
endif()

# The window

if(FROTH_WINDOW AND UNIX AND NOT APPLE)
    find_package(X11 QUIET)
    if(NOT X11_FOUND)
        message(FATAL_ERROR "Froth's window needs Xlib. Install it (on Debian, libx11-dev), or set FROTH_WINDOW=OFF.")
    endif()
    string(APPEND FROTH_CONFIG_CODE "find_dependency(X11)\n")
    list(APPEND FROTH_DEBIAN_PACKAGES libx11-dev)
endif()

# SFML's own build would stop at the first of these that it misses, and not name a package.
function(froth_require_what_sfml_needs)
    set(headers X11/extensions/Xrandr.h X11/Xcursor/Xcursor.h libudev.h GL/gl.h AL/al.h vorbis/vorbisenc.h FLAC/all.h)
    set(packages libxrandr-dev libxcursor-dev libudev-dev libgl-dev libopenal-dev libvorbis-dev libflac-dev)
    set(missing "")
    foreach(header package IN ZIP_LISTS headers packages)
        find_path(froth_folder_${package} ${header} NO_CACHE)
        if(NOT froth_folder_${package})
            string(APPEND missing " ${package}")
        endif()
    endforeach()
    if(missing)
        message(FATAL_ERROR "Froth's window needs SFML 2.5 or 2.6. Install it (on Debian, libsfml-dev), "
            "or install what building it needs (on Debian,${missing}), or set FROTH_WINDOW=OFF.")
    endif()
endfunction()

# SFML 3 has another API. A program can have only one SFML, so that of an enclosing project comes first.
if(FROTH_WINDOW AND TARGET SFML::Graphics)
    message(FATAL_ERROR "This project has SFML 3, but Froth's window needs SFML 2.5 or 2.6. Set FROTH_WINDOW=OFF.")
endif()
set(FROTH_BUILDS_SFML FALSE)
if(FROTH_WINDOW AND TARGET sfml-graphics AND TARGET sfml-audio)
    string(APPEND FROTH_CONFIG_CODE "find_dependency(SFML 2.5...<3 CONFIG COMPONENTS graphics audio)\n")
elseif(FROTH_WINDOW)
    froth_find_linked_package(sfml SFML 2.5...<3 CONFIG COMPONENTS graphics audio)
    if(NOT found)
        if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
            froth_require_what_sfml_needs()
        endif()
        froth_build(sfml "set FROTH_WINDOW=OFF")
        set(FROTH_BUILDS_SFML TRUE)
    endif()
endif()

# Dear ImGui. This gives FROTH_IMGUI_DIR, and either FROTH_IMGUI_SOURCES or FROTH_IMGUI_LIBRARIES.
# An empty FROTH_IMGUI_DIR means no inspector. With no window, only the tests have a use for one.
if(NOT (FROTH_WINDOW OR FROTH_TESTS OR FROTH_WEB) OR (DEFINED FROTH_IMGUI_DIR AND FROTH_IMGUI_DIR STREQUAL ""))
    set(FROTH_IMGUI_DIR "")
    return()
endif()

# Sets `problem` if the version in the folder does not serve.
function(froth_check_imgui_version folder)
    file(STRINGS "${folder}/imgui.h" line REGEX "^#define IMGUI_VERSION +\"")
    string(REGEX MATCH "[0-9]+\\.[0-9]+" version "${line}")
    set(problem "" PARENT_SCOPE)
    if(NOT version OR version VERSION_LESS 1.86 OR version VERSION_GREATER 1.92)
        set(problem "its version is '${version}', but must be from 1.86 to 1.92" PARENT_SCOPE)
    endif()
endfunction()

function(froth_imgui_links folder libraries result)
    set(source "${PROJECT_BINARY_DIR}/imgui_check/main.cpp")
    file(WRITE "${source}" "#include <imgui.h>\nint main() { ImGui::CreateContext(); }\n")
    try_compile(froth_links "${PROJECT_BINARY_DIR}/imgui_check" "${source}" CXX_STANDARD 20
        CMAKE_FLAGS "-DINCLUDE_DIRECTORIES=${folder}" LINK_LIBRARIES ${libraries})
    set(${result} ${froth_links} PARENT_SCOPE)
    unset(froth_links CACHE)
endfunction()

# Sets FROTH_IMGUI_LIBRARIES to what was installed with the headers in the folder, or else sets `problem`.
function(froth_find_imgui_libraries folder)
    string(REGEX REPLACE "/include(/imgui)?/?$" "" prefix "${folder}")
    set(beside PATHS "${prefix}" PATH_SUFFIXES "lib/${CMAKE_LIBRARY_ARCHITECTURE}" lib64 lib
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
    find_library(froth_imgui NAMES libimgui.a imgui ${beside})
    if(NOT froth_imgui)
        set(problem "there is no library beside its headers" PARENT_SCOPE)
        return()
    endif()
    set(libraries "${froth_imgui}")
    # Debian takes stb out of Dear ImGui, and makes it a library of its own.
    if(froth_imgui MATCHES "\\.a$")
        froth_imgui_links("${folder}" "${libraries}" links)
        find_library(froth_stb NAMES libstb.a stb ${beside})
        if(NOT links AND froth_stb)
            list(APPEND libraries "${froth_stb}")
            froth_imgui_links("${folder}" "${libraries}" links)
        endif()
        if(NOT links)
            set(problem "${froth_imgui} does not link; it may need an stb library beside it" PARENT_SCOPE)
            return()
        endif()
    endif()
    set(FROTH_IMGUI_LIBRARIES "${libraries}" PARENT_SCOPE)
endfunction()

set(FROTH_IMGUI_LIBRARIES "")
set(FROTH_IMGUI_SOURCES "")
froth_may_use_system(imgui unforced)
if(FROTH_IMGUI_ROOT AND unforced)
    froth_find_header(imgui imgui.h PATHS "${FROTH_IMGUI_ROOT}" PATH_SUFFIXES include/imgui include
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    set(problem "it has no imgui.h")
else()
    froth_find_header(imgui imgui.h HINTS ${FROTH_IMGUI_DIR} PATH_SUFFIXES imgui)
    set(problem "none was found")
endif()
string(REGEX REPLACE "/$" "" FROTH_IMGUI_DIR "${found}")
if(found)
    froth_check_imgui_version("${FROTH_IMGUI_DIR}")
    if(NOT problem AND NOT EXISTS "${FROTH_IMGUI_DIR}/imgui.cpp")
        froth_find_imgui_libraries("${FROTH_IMGUI_DIR}")
    endif()
endif()
if(problem AND FROTH_IMGUI_ROOT AND unforced)
    message(FATAL_ERROR "FROTH_IMGUI_ROOT is ${FROTH_IMGUI_ROOT}, but ${problem}")
elseif(problem AND unforced AND NOT FROTH_WINDOW AND NOT FROTH_WEB)
    message(STATUS "Froth: the inspector's tests are left out, for want of Dear ImGui: ${problem}")
    set(FROTH_IMGUI_DIR "")
    return()
elseif(problem)
    if(found)
        message(STATUS "Froth: passing over the Dear ImGui in ${FROTH_IMGUI_DIR}: ${problem}")
    endif()
    froth_fetch(imgui "set FROTH_IMGUI_DIR to nothing, to build without the inspector")
    set(FROTH_IMGUI_DIR "${imgui_source}")
    froth_check_imgui_version("${FROTH_IMGUI_DIR}")
    if(problem)
        message(FATAL_ERROR "The Dear ImGui in ${FROTH_IMGUI_DIR} does not serve: ${problem}")
    endif()
endif()
if(NOT FROTH_IMGUI_LIBRARIES)
    set(FROTH_IMGUI_SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
    list(TRANSFORM FROTH_IMGUI_SOURCES PREPEND "${FROTH_IMGUI_DIR}/")
endif()
