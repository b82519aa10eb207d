# Run by CPack on the staged files: what Debian asks of a package, beyond a plain installation.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

if(EXISTS ${share}/zsh/site-functions)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/gridfate/changelog "\
gridfate (${CPACK_PACKAGE_VERSION}) stable; urgency=medium

  * The changes are listed in the source's git log.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
execute_process(COMMAND gzip -9n ${share}/doc/gridfate/changelog COMMAND_ERROR_IS_FATAL ANY)
