# FreeType with all its own modules, and none of the other libraries that it can use.
enable_language(C)
froth_listed_sources("${freetype_source}/CMakeLists.txt" "set\\(BASE_SRCS" sources)
froth_third_party(freetype HEADERS include SOURCES ${sources} src/base/ftdebug.c src/base/ftsystem.c)
target_compile_definitions(froth_freetype PRIVATE FT2_BUILD_LIBRARY)

# Its functions insist on being exported, and a system's Cairo or SFML would then mix them with those of another version.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_link_options(froth_freetype INTERFACE "LINKER:--exclude-libs,libfroth_freetype.a")
endif()
