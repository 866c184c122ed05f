# What find_package(froth) finds after cmake --install.
include(CMakePackageConfigHelpers)
set(destination "${CMAKE_INSTALL_LIBDIR}/cmake/froth")

install(TARGETS froth_all EXPORT froth)
install(EXPORT froth NAMESPACE froth:: FILE froth-targets.cmake DESTINATION "${destination}")
configure_file(cmake/froth-config.cmake.in froth-config.cmake @ONLY)
write_basic_package_version_file(froth-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/froth-config.cmake" "${PROJECT_BINARY_DIR}/froth-config-version.cmake"
    DESTINATION "${destination}")
