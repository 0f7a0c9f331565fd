# The portable archive: one folder, whose program needs only the C library, OpenGL and the display's libraries.
target_link_options(vedette PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--exclude-libs=ALL)
target_sources(vedette PRIVATE linux/older_glibc.cpp)
install(TARGETS vedette DESTINATION bin)
install(FILES ../LICENSE DESTINATION .)
string(REGEX MATCH "^[0-9]+" gcc ${CMAKE_CXX_COMPILER_VERSION})
vedette_install_documents(. gcc-${gcc}-base)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME vedette-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
include(CPack)
