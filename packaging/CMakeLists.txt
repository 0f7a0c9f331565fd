set(documents ${CMAKE_INSTALL_DATADIR}/doc/vedette)
install(TARGETS vedette)
install(FILES vedette.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES vedette.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../assets/vedette.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ../README.md DESTINATION ${documents})
install(FILES ../LICENSE DESTINATION ${documents} RENAME copyright)
install(DIRECTORY ../docs DESTINATION ${documents} PATTERN make EXCLUDE)
# The program holds its own copy of the assets. These are for reading, and for copying from.
install(DIRECTORY ../assets DESTINATION ${documents} FILES_MATCHING PATTERN *.toml PATTERN *.csv REGEX examples/)

file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/vedette.1.gz PATHS ${CMAKE_CURRENT_SOURCE_DIR}/vedette.1
  FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS vedette.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vedette.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The licences of the libraries whose code is compiled into the program.
foreach(package libimgui-dev libcli11-dev nlohmann-json3-dev libfmt-dev libtomlplusplus-dev python3-glad)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${documents}/licences RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_PACKAGE_NAME vedette)
set(CPACK_PACKAGE_CONTACT "The Vedette authors <authors@vedette.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "A dashboard for a second monitor beside the table. It plays the enemy by
cards, runs a card-driven battle, works out casualties, and runs and replays
a cavalry raid.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libgl1, libgl1-mesa-dri, fonts-roboto-unhinted, fonts-linuxlibertine, fonts-dejavu-core, x11-utils | zenity | kdialog")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-droid-fallback)
include(CPack)
