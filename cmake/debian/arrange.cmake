# Run by CPack on the installed tree, before it becomes a .deb: what Debian's policy asks for
# beyond a plain install.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/gauntlet)

file(RENAME ${doc}/LICENSE ${doc}/copyright)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${doc}/changelog @ONLY NO_SOURCE_PERMISSIONS)

file(GLOB manuals ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9 --no-name ${doc}/changelog ${manuals} COMMAND_ERROR_IS_FATAL ANY)

# Under /usr, Debian's zsh looks in vendor-completions only.
if(EXISTS ${share}/zsh/site-functions)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
