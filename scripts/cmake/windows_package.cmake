# The zip and the installer, which scripts/package --windows makes with CPack. Everything is beside duelo.exe.

install(FILES ${desktop}/windows/LEIA-ME.txt DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES resources/fonts/OFL.txt DESTINATION licences RENAME fonts.txt)

# On Windows itself, Qt's deploy step does this: see at_install.cmake.in.
if(CMAKE_CROSSCOMPILING)
  foreach(dll Qt6Core Qt6Gui Qt6Widgets Qt6Sql Qt6Network Qt6Multimedia libzip zlib1 libgcc_s_seh-1 libstdc++-6)
    install(FILES ${WINDOWS_PREFIX}/bin/${dll}.dll DESTINATION .)
  endforeach()
  foreach(plugin platforms/qwindows sqldrivers/qsqlite imageformats/qgif imageformats/qjpeg multimedia/windowsmediaplugin)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES ${WINDOWS_PREFIX}/plugins/${plugin}.dll DESTINATION plugins/${kind})
  endforeach()
  install(DIRECTORY ${WINDOWS_PREFIX}/licences ${WINDOWS_PREFIX}/translations DESTINATION .)
  install(FILES ${desktop}/windows/qt.conf DESTINATION .)
endif()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME duelo-${PROJECT_VERSION}-windows-x86_64)
set(CPACK_PACKAGE_VENDOR "The Duelo de Classes authors")
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
set(CPACK_NSIS_MUI_ICON ${art}/icon.ico)
# Where CPack finds our NSIS.template.in before its own.
set(CPACK_MODULE_PATH ${desktop}/windows)
