# What `cmake --install` and CPack put where.

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gauntlet)

install(TARGETS gauntlet_static gauntlet_shared EXPORT gauntlet)
install(FILES include/gauntlet.h TYPE INCLUDE)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN "*.scd" EXCLUDE)
install(EXPORT gauntlet NAMESPACE gauntlet:: FILE gauntlet-config.cmake
        DESTINATION ${package_folder})
write_basic_package_version_file(gauntlet-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/gauntlet-config-version.cmake DESTINATION ${package_folder})

# Paths relative to the file itself hold under any --prefix, and in an unpacked tarball.
file(RELATIVE_PATH pkgconfig_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/gauntlet.pc.in gauntlet.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/gauntlet.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(GAUNTLET_COMMAND)
  set(data ${CMAKE_INSTALL_DATADIR})
  install(TARGETS gauntlet_command)
  install(DIRECTORY examples/problems DESTINATION ${data}/gauntlet)
  install(FILES ${generated}/gauntlet.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 OPTIONAL)
  install(FILES ${generated}/gauntlet.bash DESTINATION ${data}/bash-completion/completions
          RENAME gauntlet OPTIONAL)
  install(FILES ${generated}/gauntlet.zsh DESTINATION ${data}/zsh/site-functions
          RENAME _gauntlet OPTIONAL)
  install(FILES ${generated}/gauntlet.fish DESTINATION ${data}/fish/vendor_completions.d OPTIONAL)
endif()

set(CPACK_GENERATOR TGZ DEB)
# Debian's tools insist on an address. Whoever publishes a package gives a real one.
set(CPACK_PACKAGE_CONTACT "The Gauntlet authors <authors@gauntlet.invalid>"
    CACHE STRING "The maintainer of the .deb, as NAME <ADDRESS>")
set(CPACK_STRIP_FILES ON)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/package.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, libxml2")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Gauntlet solves, draws and explains the puzzles. Its judge tests a solution
of them, or of any problem written in a Markdown file, and reports the
smallest input on which it fails.

This package has the command, the C library and its header.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/cmake/debian/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
