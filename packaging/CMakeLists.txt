# The component `runtime` is the programs and their manual, and `bundled` the libraries that a
# download carries. Each system's file says where they go, and how CPack wraps them.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)
include(BundleLibraries)

set(CPACK_PACKAGE_NAME strategy-explorer)
set(CPACK_PACKAGE_VENDOR "The Strategy Explorer project")
set(CPACK_PACKAGE_CONTACT "Strategy Explorer project <maintainers@strategy-explorer.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "exact analysis of blackjack, video poker and hold'em turns")
set(CPACK_PACKAGE_DESCRIPTION
    "Strategy Explorer shows what each play is worth in three card games, and
recalculates as you type. It has a window in English and Japanese, and a
command line.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};runtime;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

function(explorer_install_manual folder)
  install(FILES ../README.md ../README.ja.md DESTINATION "${folder}")
  install(DIRECTORY ../docs DESTINATION "${folder}")
endfunction()

set(EXPLORER_LICENCES "" CACHE PATH "A folder of the licences of the libraries that a download carries")
function(explorer_install_licences folder)
  if(EXPLORER_LICENCES)
    install(DIRECTORY "${EXPLORER_LICENCES}/" DESTINATION "${folder}")
  endif()
endfunction()

if(WIN32)
  include(windows/Package.cmake)
elseif(APPLE)
  include(macos/Package.cmake)
else()
  include(linux/Package.cmake)
endif()
include(CPack)
