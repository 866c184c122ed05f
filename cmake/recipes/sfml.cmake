# SFML is built by its own CMake files, which know each platform. It is always shared, so that an installed Froth need
# not find the libraries that SFML links.
enable_language(C)

function(froth_add_sfml)
    # SFML forces these into the cache, where they would change how Froth and an enclosing project are built.
    set(guarded BUILD_SHARED_LIBS CMAKE_BUILD_TYPE CMAKE_OSX_DEPLOYMENT_TARGET)
    foreach(name IN LISTS guarded)
        set(old_${name} "$CACHE{${name}}")
        get_property(type_${name} CACHE ${name} PROPERTY TYPE)
        get_property(help_${name} CACHE ${name} PROPERTY HELPSTRING)
    endforeach()

    set(BUILD_SHARED_LIBS ON)
    set(CMAKE_OSX_DEPLOYMENT_TARGET "${CMAKE_OSX_DEPLOYMENT_TARGET}")
    set(CMAKE_CXX_STANDARD 14)
    set(CMAKE_WARN_DEPRECATED OFF)
    set(SFML_BUILD_NETWORK OFF)
    if(TARGET froth_freetype)
        set(FREETYPE_INCLUDE_DIR_ft2build "${freetype_source}/include")
        set(FREETYPE_INCLUDE_DIR_freetype2 "${freetype_source}/include")
        # SFML exports its targets, and CMake lets those name another project's only if that is imported.
        add_library(froth_imported_freetype INTERFACE IMPORTED)
        target_link_libraries(froth_imported_freetype INTERFACE froth_freetype)
        set(FREETYPE_LIBRARY froth_imported_freetype)
    endif()
    # EXCLUDE_FROM_ALL also leaves out SFML's install rules, which would overwrite the headers of an SFML 3.
    add_subdirectory("${sfml_source}" "${PROJECT_BINARY_DIR}/third_party/sfml" EXCLUDE_FROM_ALL)

    foreach(name IN LISTS guarded)
        unset(${name} CACHE)
        if(type_${name})
            string(REPLACE UNINITIALIZED STRING type "${type_${name}}")
            set(${name} "${old_${name}}" CACHE ${type} "${help_${name}}" FORCE)
        endif()
    endforeach()
endfunction()
froth_add_sfml()

set(FROTH_SFML_TARGETS sfml-system sfml-window sfml-graphics sfml-audio)
set(FROTH_SFML_HEADERS "${CMAKE_INSTALL_INCLUDEDIR}/froth-sfml")
foreach(module IN LISTS FROTH_SFML_TARGETS)
    target_compile_options(${module} PRIVATE -w)
    set_target_properties(${module} PROPERTIES
        INTERFACE_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${sfml_source}/include>;$<INSTALL_INTERFACE:${FROTH_SFML_HEADERS}>"
        INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${sfml_source}/include>")
endforeach()
