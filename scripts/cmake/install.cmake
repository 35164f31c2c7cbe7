# What `cmake --install` puts where. The game finds its bank and its sound player by their paths from the program,
# so those three folders are fixed, and an installed tree can be moved.

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(art ${PROJECT_SOURCE_DIR}/resources/art)
set(docs ${CMAKE_INSTALL_DOCDIR})

if(WIN32)
  set(program_dir bin)
  set(player_dir bin)
  set(bank_dir bin)
  enable_language(RC)
  configure_file(${desktop}/duelo.rc.in duelo.rc @ONLY)
  target_sources(duelo PRIVATE ${PROJECT_BINARY_DIR}/duelo.rc)
  set(game bin/duelo.exe)
elseif(APPLE)
  set(program_dir duelo.app/Contents/MacOS)
  set(player_dir ${program_dir})
  set(bank_dir duelo.app/Contents/Resources)
  configure_file(${desktop}/Info.plist.in Info.plist @ONLY)
  set_target_properties(duelo PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${PROJECT_BINARY_DIR}/Info.plist)
  set_target_properties(duelo-sound PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/${player_dir})
  install(FILES ${art}/icon.icns DESTINATION ${bank_dir})
  set(game duelo.app)
else()
  set(program_dir bin)
  set(player_dir libexec/duelo)
  set(bank_dir share/duelo)
  # A Qt from outside the system's folders must still be found after installing.
  set_target_properties(duelo duelo-cli duelo-sound PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(FILES ${desktop}/org.example.duelo.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
  install(FILES ${desktop}/org.example.duelo.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
  install(FILES ${desktop}/duelo.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${desktop}/duelo-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
  install(FILES ${art}/icon.svg DESTINATION ${icons}/scalable/apps RENAME duelo.svg)
  foreach(size 48 128 256)
    install(FILES ${art}/icons/icon-${size}.png DESTINATION ${icons}/${size}x${size}/apps RENAME duelo.png)
  endforeach()
endif()

install(TARGETS duelo RUNTIME DESTINATION ${program_dir} BUNDLE DESTINATION .)
install(TARGETS duelo-cli RUNTIME DESTINATION ${program_dir})
install(TARGETS duelo-sound RUNTIME DESTINATION ${player_dir})
install(FILES README.md LICENSE DESTINATION ${docs})
install(FILES resources/fonts/OFL.txt DESTINATION ${docs} RENAME LICENSE.duelo-mono)
install(DIRECTORY docs DESTINATION ${docs} FILES_MATCHING REGEX "\\.(md|png|pdf)$")

configure_file(scripts/cmake/at_install.cmake.in at_install.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/at_install.cmake)

# Debian's package: scripts/package runs CPack.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_CONTACT "The Duelo de Classes authors <duelo@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "quiz duel on object-oriented programming")
set(CPACK_PACKAGE_DESCRIPTION [[
Duelo de Classes is an offline quiz game for students and their teacher, in
Brazilian Portuguese and English. Two players pick characters and take turns
at multiple-choice questions, which come from a plain text file.

The duelo-cli command checks and converts question files and writes reports.]])
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
# With DESTDIR, the launcher is written for /usr rather than for CPack's staging folder.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_policy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(loaded gstreamer1.0-plugins-base gstreamer1.0-plugins-good libqt6sql6-sqlite qt6-qpa-plugins qt6-translations-l10n)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, qt6-wayland")
include(CPack)
