set(documents ${CMAKE_INSTALL_DATADIR}/doc/vedette)
install(TARGETS vedette)
install(FILES linux/vedette.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/vedette.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../assets/vedette.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ../LICENSE DESTINATION ${documents} RENAME copyright)
install(FILES ../LICENSE DESTINATION ${documents})  # where the README's link leads
vedette_install_documents(${documents})

file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/vedette.1.gz PATHS ${CMAKE_CURRENT_SOURCE_DIR}/linux/vedette.1
  FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS linux/vedette.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vedette.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The package needs the very libraries of the release that it was built on, so its name and description say which.
cmake_host_system_information(RESULT release QUERY DISTRIB_INFO)
set(CPACK_DEBIAN_PACKAGE_RELEASE ${release_ID}${release_VERSION_ID})
set(CPACK_PACKAGE_NAME vedette)
set(CPACK_PACKAGE_CONTACT "The Vedette authors <authors@vedette.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "A dashboard for a second monitor beside the table. It plays the enemy by
cards, runs a card-driven battle, works out casualties, and runs and replays
a cavalry raid.

This package suits ${release_PRETTY_NAME}.
On any other Linux, use the portable archive.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libgl1, libgl1-mesa-dri, fonts-roboto-unhinted, fonts-linuxlibertine, fonts-dejavu-core, x11-utils | zenity | kdialog")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-droid-fallback, libdbus-1-3, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xdg-desktop-portal, xwayland")
include(CPack)
