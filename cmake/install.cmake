# What cmake --install writes. No path in it is absolute but those of other packages, so it can be moved.
include(CMakePackageConfigHelpers)

get_property(libraries GLOBAL PROPERTY FROTH_LIBRARIES)
set_target_properties(${libraries} PROPERTIES INSTALL_RPATH "$ORIGIN" INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${libraries} froth_all EXPORT froth INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
foreach(library IN LISTS libraries)
    get_target_property(folder ${library} SOURCE_DIR)
    install(DIRECTORY "${folder}/include/" TYPE INCLUDE)
endforeach()

if(FROTH_PROGRAM OR FROTH_TESTS)
    set_target_properties(froth_program PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    if(BUILD_SHARED_LIBS)
        file(RELATIVE_PATH to_libraries "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
        set_target_properties(froth_program PROPERTIES INSTALL_RPATH "$ORIGIN/${to_libraries}")
    endif()
    install(TARGETS froth_program)
endif()

set(destination "${CMAKE_INSTALL_LIBDIR}/cmake/froth")
install(EXPORT froth NAMESPACE froth:: FILE froth-targets.cmake DESTINATION "${destination}")
configure_file(cmake/froth-config.cmake.in froth-config.cmake @ONLY)
write_basic_package_version_file(froth-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/froth-config.cmake" "${PROJECT_BINARY_DIR}/froth-config-version.cmake"
    DESTINATION "${destination}")

install(FILES LICENSE NOTICES DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/froth")
install(DIRECTORY starter DESTINATION "${CMAKE_INSTALL_DATADIR}/froth" PATTERN build EXCLUDE)
