# The usual folders under a prefix, and a .deb. portable.sh makes the archive from the same install.
install(TARGETS strategy-explorer-cli)
set(manuals strategy-explorer-cli)
if(EXPLORER_WINDOW)
  install(TARGETS strategy-explorer)
  install(FILES linux/strategy-explorer.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES linux/strategy-explorer.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
  install(FILES linux/org.strategyexplorer.StrategyExplorer.metainfo.xml
          DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
  install(FILES ../resources/icons/strategy-explorer.svg
          DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
  list(APPEND manuals strategy-explorer)

  # The C and C++ libraries and X11 must be the desktop's own, and Debian's Expat and CUPS would ask
  # for a newer glibc. All else is carried, so that few libraries meet a neighbour of another age.
  explorer_bundle_libraries(
    PROGRAMS_IN "${CMAKE_INSTALL_BINDIR}" LIBRARIES_IN lib ROOT ..
    PLUGINS platforms/libqxcb.so platforms/libqoffscreen.so platformthemes/libqxdgdesktopportal.so
            platforminputcontexts/libcomposeplatforminputcontextplugin.so
            platforminputcontexts/libibusplatforminputcontextplugin.so printsupport/libcupsprintersupport.so
    EXCEPT "^ld-linux" "^lib(c|m|dl|pthread|resolv|rt|gcc_s|stdc\\+\\+|X11|xcb|expat|cups)\\.so")
endif()

set(doc_folder "${CMAKE_INSTALL_DATADIR}/doc/strategy-explorer")
explorer_install_manual("${doc_folder}")
install(FILES linux/copyright DESTINATION "${doc_folder}")

# Debian wants these at gzip's best compression, with no time stamp.
find_program(GZIP gzip)
function(explorer_install_gzipped file folder)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "linux/${file}")
  set(packed "${CMAKE_CURRENT_BINARY_DIR}/${file}.gz")
  execute_process(COMMAND "${GZIP}" -9nc "${CMAKE_CURRENT_SOURCE_DIR}/linux/${file}"
                  OUTPUT_FILE "${packed}" COMMAND_ERROR_IS_FATAL ANY)
  install(FILES "${packed}" DESTINATION "${folder}")
endfunction()
if(GZIP)
  foreach(manual IN LISTS manuals)
    explorer_install_gzipped(${manual}.1 "${CMAKE_INSTALL_MANDIR}/man1")
  endforeach()
  explorer_install_gzipped(changelog "${doc_folder}")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while the program runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, fonts-open-sans, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS parallel)
