# What cpack makes: one Debian package with the program, the libraries and the headers.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Froth authors")
set(CPACK_PACKAGE_DESCRIPTION "Rigid bodies, particles, force generators and renderers for C++20, and the
program froth, which runs, draws and simulates scenes.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake (>= 3.21), g++ | clang")

# dpkg-shlibdeps finds what the binaries load. The list is what froth-config.cmake looks for.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
list(REMOVE_DUPLICATES FROTH_DEBIAN_PACKAGES)
list(JOIN FROTH_DEBIAN_PACKAGES ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

include(CPack)
