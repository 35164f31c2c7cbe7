# Run by CPack on the staged files: what Debian's policy asks beyond a plain install.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(debian ${CMAKE_CURRENT_LIST_DIR}/../../resources/desktop/debian)

file(STRINGS ${debian}/changelog newest LIMIT_COUNT 1)
if(NOT newest MATCHES "^duelo \\(${CPACK_PACKAGE_VERSION}\\)")
  message(FATAL_ERROR "resources/desktop/debian/changelog has no entry for ${CPACK_PACKAGE_VERSION}.")
endif()

file(REMOVE ${share}/doc/duelo/LICENSE)
# libsodium is linked statically.
file(COPY_FILE /usr/share/doc/libsodium-dev/copyright ${share}/doc/duelo/copyright.libsodium)
file(COPY ${debian}/copyright ${debian}/changelog DESTINATION ${share}/doc/duelo NO_SOURCE_PERMISSIONS)
file(GLOB_RECURSE pages ${share}/man/*)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/duelo/changelog COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY}/usr COMMAND_ERROR_IS_FATAL ANY)
