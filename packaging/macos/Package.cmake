# An app bundle that holds the command line too, in a disk image.
if(NOT EXPLORER_WINDOW)
  install(TARGETS strategy-explorer-cli)
  set(CPACK_GENERATOR TGZ)
  return()
endif()

set(contents "Strategy Explorer.app/Contents")
# macdeployqt leaves some of Homebrew's libraries named by @rpath.
set_target_properties(strategy-explorer strategy-explorer-cli PROPERTIES INSTALL_RPATH "@executable_path/../Frameworks")
install(TARGETS strategy-explorer BUNDLE DESTINATION .)
install(TARGETS strategy-explorer-cli DESTINATION "${contents}/MacOS")
install(FILES ../LICENSE DESTINATION "${contents}/Resources")
explorer_install_manual("${contents}/Resources")
explorer_install_licences("${contents}/Resources/licences")

# macdeployqt brings no translations. A signed bundle may keep them only under Resources, which
# this qt.conf says; macdeployqt leaves one that is already there.
explorer_bundle_qt_translation("${contents}/Resources/translations")
install(FILES macos/qt.conf DESTINATION "${contents}/Resources" COMPONENT bundled EXCLUDE_FROM_ALL)
# Apple silicon runs no code that changed after it was signed, so the bundle is signed last, ad hoc.
install(CODE [[
  set(app "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Strategy Explorer.app")
  execute_process(
    COMMAND "$<TARGET_FILE:Qt6::macdeployqt>" "${app}" "-libpath=$<TARGET_FILE_DIR:Qt6::macdeployqt>/../lib"
            "-executable=${app}/Contents/MacOS/strategy-explorer-cli"
    COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND codesign --force --deep --sign - "${app}" COMMAND_ERROR_IS_FATAL ANY)
]] COMPONENT bundled EXCLUDE_FROM_ALL)

list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};bundled;/")
set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME "strategy-explorer-${PROJECT_VERSION}-macos")
set(CPACK_DMG_VOLUME_NAME "Strategy Explorer")
