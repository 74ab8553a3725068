# Read by CPack once for each kind of package.

# Under /usr, Debian's zsh looks in vendor-completions only.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_FILE})
  set(zsh ${CPACK_TEMPORARY_DIRECTORY}/usr/share/zsh)
  if(CPACK_TEMPORARY_DIRECTORY AND EXISTS ${zsh}/site-functions)
    file(RENAME ${zsh}/site-functions ${zsh}/vendor-completions)
  endif()
endif()
