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
set(depends pkg-config libbox2d-dev libcairo2-dev libfreetype-dev libgif-dev libglib2.0-dev libpolyclipping-dev
    libpugixml-dev libtiff-dev zlib1g-dev)
if(FROTH_WINDOW)
    list(APPEND depends libsfml-dev libx11-dev)
endif()
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

include(CPack)
