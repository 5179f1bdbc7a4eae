set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The mazebook authors")
set(CPACK_PACKAGE_DESCRIPTION "mazebook turns a short config into a PDF of mazes that is ready to
print: a book with its cover, or a worksheet for each pupil in a class.")
set(CPACK_PACKAGE_FILE_NAME mazebook-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS webp-pixbuf-loader)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-noto-core)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libglib2.0-dev)

include(CPack)
