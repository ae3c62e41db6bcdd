# What `cmake --install` installs, and the Debian package made of it.

include(GNUInstallDirs)
set(id org.drawbridge.Drawbridge)
set(summary "Console for AI agents that talk over WebSocket and act on web pages")
set(documents ${CMAKE_INSTALL_DATADIR}/doc/drawbridge)

install(TARGETS drawbridge)
install(FILES linux/${id}.desktop linux/${id}.Desk.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../resources/icons/application.svg RENAME ${id}.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES linux/completion.bash RENAME drawbridge DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES linux/copyright ../README.md DESTINATION ${documents})
install(FILES drawbridge.service DESTINATION ${documents}/examples)
install(DIRECTORY ../docs DESTINATION ${documents})

# The manual page is made from the program's own --help, so that the two cannot differ.
install(CODE "
    execute_process(COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/linux/manpage.sh\" \"$<TARGET_FILE:drawbridge>\"
                    COMMAND gzip -9n OUTPUT_FILE \"${CMAKE_CURRENT_BINARY_DIR}/drawbridge.1.gz\"
                    COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND gzip -9n INPUT_FILE \"${CMAKE_CURRENT_SOURCE_DIR}/linux/changelog\"
                    OUTPUT_FILE \"${CMAKE_CURRENT_BINARY_DIR}/changelog.gz\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/drawbridge.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME drawbridge)
set(CPACK_PACKAGE_CONTACT "The Drawbridge contributors <drawbridge@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${summary}")
set(CPACK_PACKAGE_DESCRIPTION "Drawbridge runs an agent server, a simulated web page and a chat widget, and
traces every frame between them. Developers debug the page bridge with it, and
support staff approve the tool calls that wait for a person.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-jetbrains-mono")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, chromium, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
