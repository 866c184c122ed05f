find_path(FROTH_STB_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_package(Freetype REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FROTH_GLIB REQUIRED IMPORTED_TARGET glib-2.0)
find_path(FROTH_UTF8_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_file(FROTH_FONT DejaVuSans.ttf
    PATHS /usr/share /usr/local/share "$ENV{HOME}/Library"
    PATH_SUFFIXES fonts/truetype/dejavu fonts/dejavu-sans-fonts fonts/dejavu fonts/TTF fonts/truetype fonts Fonts
    DOC "The TrueType font to build in" REQUIRED)

# The font is built in, so that no file is needed at run time.
set(font_source "${CMAKE_CURRENT_BINARY_DIR}/built_in_font.cpp")
add_custom_command(OUTPUT "${font_source}"
    COMMAND "${CMAKE_COMMAND}" "-DFONT=${FROTH_FONT}" "-DSOURCE=${font_source}"
            -P "${PROJECT_SOURCE_DIR}/cmake/embed_font.cmake"
    DEPENDS "${FROTH_FONT}" "${PROJECT_SOURCE_DIR}/cmake/embed_font.cmake" VERBATIM)

froth_library(core "${font_source}")
target_include_directories(froth_core SYSTEM PRIVATE "${FROTH_STB_DIR}" "${FROTH_UTF8_DIR}")
target_link_libraries(froth_core PRIVATE Freetype::Freetype PkgConfig::FROTH_GLIB)
target_compile_features(froth_core PUBLIC cxx_std_20)

# Fields are compiled in the user's own files, so these go to the user too. The first two let sqrt and a guarded
# division vectorize; the third keeps the bits the same at every vector width.
target_compile_options(froth_core PUBLIC
    "$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-fno-math-errno;-fno-trapping-math;-ffp-contract=off>")
