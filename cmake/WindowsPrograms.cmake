# What an executable must carry on Windows. Elsewhere this does nothing.
if(WIN32)
  enable_language(RC)
endif()

# Adds the manifest, the icon and the version. Tests need it too, for the manifest's UTF-8.
function(explorer_describe_program target description)
  if(NOT WIN32)
    return()
  endif()
  set(script "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
  configure_file("${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in" "${script}" @ONLY)
  target_sources(${target} PRIVATE "${script}")
  set_source_files_properties("${script}" PROPERTIES OBJECT_DEPENDS
    "${PROJECT_SOURCE_DIR}/packaging/windows/program.manifest")
  if(MSVC)
    target_link_options(${target} PRIVATE /MANIFEST:NO)
  endif()
endfunction()
