# Runs Qt's moc on the headers among a target's files. AUTOMOC would have it read all of Qt's headers
# again for each of ours, and would compile what it writes as a unit apart.
option(EXPLORER_MOC "Run moc. Without it the window does not link, but clang-tidy can read it." ON)
mark_as_advanced(EXPLORER_MOC)

function(explorer_moc target)
  if(NOT EXPLORER_MOC)
    return()
  endif()
  list(FILTER ARGN INCLUDE REGEX "\\.hpp$")
  foreach(header IN LISTS ARGN)
    cmake_path(RELATIVE_PATH header OUTPUT_VARIABLE name)
    set(written "${CMAKE_CURRENT_BINARY_DIR}/moc/${name}.cpp")
    cmake_path(GET written PARENT_PATH folder)
    file(MAKE_DIRECTORY "${folder}")
    add_custom_command(OUTPUT "${written}" COMMAND Qt6::moc --no-notes "${header}" -o "${written}"
                       DEPENDS "${header}" VERBATIM)
    target_sources(${target} PRIVATE "${written}")
  endforeach()
endfunction()
