# The programs and their desktop files (the component `runtime`), and the .deb that holds them.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)

install(TARGETS strategy-explorer-cli)
set(manuals strategy-explorer-cli)
if(EXPLORER_WINDOW)
  install(TARGETS strategy-explorer)
  install(FILES strategy-explorer.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES org.strategyexplorer.StrategyExplorer.metainfo.xml
          DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
  install(FILES ../resources/icons/strategy-explorer.svg
          DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
  list(APPEND manuals strategy-explorer)
endif()

set(doc_folder "${CMAKE_INSTALL_DATADIR}/doc/strategy-explorer")
install(FILES copyright ../README.md ../README.ja.md DESTINATION "${doc_folder}")
install(DIRECTORY ../docs DESTINATION "${doc_folder}")

# Debian wants these at gzip's best compression, with no time stamp.
find_program(GZIP gzip)
function(explorer_install_gzipped file folder)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  set(packed "${CMAKE_CURRENT_BINARY_DIR}/${file}.gz")
  execute_process(COMMAND "${GZIP}" -9nc "${CMAKE_CURRENT_SOURCE_DIR}/${file}"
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
set(CPACK_PACKAGE_NAME strategy-explorer)
set(CPACK_PACKAGE_CONTACT "Strategy Explorer project <maintainers@strategy-explorer.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "exact analysis of blackjack, video poker and hold'em turns")
set(CPACK_PACKAGE_DESCRIPTION
    "Strategy Explorer shows what each play is worth in three card games, and
recalculates as you type. It has a window in English and Japanese, and a
command line.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};runtime;/")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while the program runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, fonts-open-sans, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS parallel)
include(CPack)
