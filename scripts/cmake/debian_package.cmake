# Debian's package, which scripts/package makes with CPack.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Duelo de Classes authors <duelo@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "quiz duel on object-oriented programming")
set(CPACK_PACKAGE_DESCRIPTION [[
Duelo de Classes is an offline quiz game for students and their teacher, in
Brazilian Portuguese and English. Two players pick characters and take turns
at multiple-choice questions, which come from a plain text file.

The duelo-cli command checks and converts question files and writes reports.]])
# With DESTDIR, the launcher is written for /usr rather than for CPack's staging folder.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_policy.cmake)
# The maintainer scripts keep an edited perguntas.csv through an upgrade and a removal.
foreach(step inst rm)
  foreach(stage pre post)
    set(script ${PROJECT_BINARY_DIR}/debian/${stage}${step})
    configure_file(${desktop}/debian/${stage}inst ${script} COPYONLY)
    list(APPEND CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${script})
  endforeach()
endforeach()
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(loaded gstreamer1.0-plugins-base gstreamer1.0-plugins-good libqt6sql6-sqlite qt6-qpa-plugins qt6-translations-l10n)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, qt6-wayland")
