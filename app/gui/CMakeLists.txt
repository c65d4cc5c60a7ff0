add_executable(strategy-explorer WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(strategy-explorer PRIVATE explorer_shell)
explorer_describe_program(strategy-explorer "Strategy Explorer")

if(APPLE)
  set(icon "${PROJECT_SOURCE_DIR}/resources/icons/strategy-explorer.icns")
  target_sources(strategy-explorer PRIVATE "${icon}")
  set_source_files_properties("${icon}" PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
  set_target_properties(strategy-explorer PROPERTIES
    OUTPUT_NAME "Strategy Explorer"
    MACOSX_BUNDLE_INFO_PLIST "${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in"
    MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}")
endif()
