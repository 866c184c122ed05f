# Cairo with only its surface in memory, which is all that Froth uses. It has only a Meson build, so this does what that would.
set(generated "${PROJECT_BINARY_DIR}/third_party/cairo")
string(COMPARE EQUAL "${CMAKE_C_BYTE_ORDER}" BIG_ENDIAN WORDS_BIGENDIAN)
set(FLOAT_WORDS_BIGENDIAN ${WORDS_BIGENDIAN})
file(CONFIGURE OUTPUT "${generated}/cairo-features.h" CONTENT [[
#define CAIRO_FEATURES_H
#define CAIRO_HAS_IMAGE_SURFACE 1
#define CAIRO_HAS_MIME_SURFACE 1
#define CAIRO_HAS_OBSERVER_SURFACE 1
#define CAIRO_HAS_RECORDING_SURFACE 1
#define CAIRO_HAS_USER_FONT 1
#define CAIRO_WIN32_STATIC_BUILD 1
]])
file(CONFIGURE OUTPUT "${generated}/private/config.h" CONTENT [[
#define _GNU_SOURCE 1
#define HAVE_STDINT_H 1
#define HAVE_UINT64_T 1
#define HAVE_CXX11_ATOMIC_PRIMITIVES 1
#define SIZEOF_VOID_P __SIZEOF_POINTER__
#define SIZEOF_INT __SIZEOF_INT__
#define SIZEOF_LONG __SIZEOF_LONG__
#define SIZEOF_LONG_LONG __SIZEOF_LONG_LONG__
#define SIZEOF_SIZE_T __SIZEOF_SIZE_T__
#ifdef __SIZEOF_INT128__
#define HAVE___UINT128_T 1
#endif
#ifndef _WIN32
#define CAIRO_HAS_PTHREAD 1
#define HAVE_UNISTD_H 1
#endif
#cmakedefine WORDS_BIGENDIAN 1
#cmakedefine FLOAT_WORDS_BIGENDIAN 1
]])

# From cairo-cff-subset.c on, the list is of what writes PDF and PostScript.
froth_listed_sources("${cairo_source}/src/meson.build" "cairo_sources = \\[" sources)
list(FIND sources cairo-cff-subset.c count)
list(SUBLIST sources 0 ${count} sources)
list(TRANSFORM sources PREPEND src/)
froth_third_party(cairo HEADERS src "${generated}" SOURCES ${sources})
target_include_directories(froth_cairo PRIVATE "${generated}/private")
target_compile_definitions(froth_cairo PRIVATE CAIRO_COMPILATION)
target_compile_options(froth_cairo PRIVATE -fno-strict-aliasing)
target_link_libraries(froth_cairo PRIVATE froth_pixman Threads::Threads)
