# One folder with the programs at its top: an installer with the window, or else a zip.
install(TARGETS strategy-explorer-cli DESTINATION .)
explorer_install_manual(.)
install(FILES ../LICENSE DESTINATION . RENAME LICENSE.txt)
explorer_install_licences(licences)

if(EXPLORER_WINDOW)
  install(TARGETS strategy-explorer DESTINATION .)
  explorer_bundle_libraries(PROGRAMS_IN . LIBRARIES_IN . ROOT . EXCEPT "^api-ms-" "^ext-ms-"
                            PLUGINS platforms/qwindows.dll)
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};bundled;/")
  set(CPACK_GENERATOR NSIS)
  set(CPACK_PACKAGE_FILE_NAME "strategy-explorer-${PROJECT_VERSION}-windows")
else()
  set(CPACK_GENERATOR ZIP)
  set(CPACK_PACKAGE_FILE_NAME "strategy-explorer-cli-${PROJECT_VERSION}-windows")
endif()

# With no version in these, a new release replaces the old one.
set(CPACK_PACKAGE_INSTALL_DIRECTORY "Strategy Explorer")
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY "Strategy Explorer")
set(CPACK_NSIS_PACKAGE_NAME "Strategy Explorer")
set(CPACK_NSIS_DISPLAY_NAME "Strategy Explorer")
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)

set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_PACKAGE_EXECUTABLES strategy-explorer "Strategy Explorer")
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_INSTALLED_ICON_NAME strategy-explorer.exe)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_MUI_ICON "${PROJECT_SOURCE_DIR}/resources/icons/strategy-explorer.ico")
set(CPACK_NSIS_MUI_UNIICON "${CPACK_NSIS_MUI_ICON}")

# CPack's own template is the script, and takes these lines in.
file(READ windows/file-types.nsh file_types)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "${file_types}\n!insertmacro AddFileTypes")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!insertmacro RemoveFileTypes")
