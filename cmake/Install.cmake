# The installed tree can be moved: the game finds ../share/games/cinderhold from its own place.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR share/doc/cinderhold)

configure_file(packaging/cinderhold.6.in cinderhold.6 @ONLY)

install(TARGETS cinderhold DESTINATION bin)
# Under ~/.local, share/cinderhold is the player's own folder.
install(DIRECTORY assets maps examples DESTINATION share/games/cinderhold
    REGEX "/assets/source$" EXCLUDE)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} REGEX "/pictures/remake$" EXCLUDE)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES ${PROJECT_BINARY_DIR}/cinderhold.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(CODE "set(entry [[${PROJECT_BINARY_DIR}/cinderhold.desktop]])")
install(SCRIPT packaging/desktop_entry.cmake)
install(FILES ${PROJECT_BINARY_DIR}/cinderhold.desktop DESTINATION share/applications)
install(FILES assets/interface/icon.png DESTINATION share/icons/hicolor/256x256/apps
    RENAME cinderhold.png)

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME cinderhold)
set(CPACK_PACKAGE_CONTACT "The Cinderhold authors")
set(CPACK_PACKAGE_DESCRIPTION
    "A campaign of thirteen levels, split-screen play for up to four, and tools to make mods.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "tiled, freedoom")
include(CPack)
