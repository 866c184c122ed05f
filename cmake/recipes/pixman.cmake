# Pixman, which Cairo draws with. It has only a Meson build, so this does what that would.
enable_language(C)
set(generated "${PROJECT_BINARY_DIR}/third_party/pixman")
file(READ "${pixman_source}/meson.build" text)
string(REGEX MATCH "version *: *'([0-9]+)\\.([0-9]+)\\.([0-9]+)'" text "${text}")
set(PIXMAN_VERSION_MAJOR ${CMAKE_MATCH_1})
set(PIXMAN_VERSION_MINOR ${CMAKE_MATCH_2})
set(PIXMAN_VERSION_MICRO ${CMAKE_MATCH_3})
configure_file("${pixman_source}/pixman/pixman-version.h.in" "${generated}/pixman-version.h" @ONLY)

froth_listed_sources("${pixman_source}/pixman/meson.build" "pixman_files = files\\(" sources)
list(TRANSFORM sources PREPEND pixman/)
froth_third_party(pixman HEADERS pixman "${generated}" SOURCES ${sources})
target_compile_definitions(froth_pixman PRIVATE PACKAGE=pixman TLS=_Thread_local HAVE_BUILTIN_CLZ
    TOOLCHAIN_SUPPORTS_ATTRIBUTE_CONSTRUCTOR "$<$<STREQUAL:${CMAKE_C_BYTE_ORDER},BIG_ENDIAN>:WORDS_BIGENDIAN>")
target_compile_options(froth_pixman PRIVATE -fno-strict-aliasing)
target_link_libraries(froth_pixman PRIVATE "$<$<BOOL:${UNIX}>:m>")

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8 AND NOT CMAKE_OSX_ARCHITECTURES)
    target_sources(froth_pixman PRIVATE "${pixman_source}/pixman/pixman-sse2.c")
    target_compile_definitions(froth_pixman PRIVATE USE_SSE2)
endif()
