# FreeType with all its own modules, and none of the other libraries that it can use.
enable_language(C)
froth_listed_sources("${freetype_source}/CMakeLists.txt" "set\\(BASE_SRCS" sources)
if(EMSCRIPTEN)
    list(FILTER sources INCLUDE REGEX "/(ftbase|ftinit|ftbitmap|ftmm|ftgzip|truetype|sfnt|smooth|psnames)\\.c$")
endif()
froth_third_party(freetype HEADERS include SOURCES ${sources} src/base/ftdebug.c src/base/ftsystem.c)
if(EMSCRIPTEN)
    # A page reads only TrueType fonts.
    file(CONFIGURE OUTPUT freetype_modules.h CONTENT "FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)\n")
    target_compile_definitions(froth_freetype PRIVATE "FT_CONFIG_MODULES_H=\"${CMAKE_CURRENT_BINARY_DIR}/freetype_modules.h\"")
endif()
target_compile_definitions(froth_freetype PRIVATE FT2_BUILD_LIBRARY)

# Its functions insist on being exported, and a system's Cairo or SFML would then mix them with those of another version.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_link_options(froth_freetype INTERFACE "LINKER:--exclude-libs,libfroth_freetype.a")
endif()
