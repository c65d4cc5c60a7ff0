# Compiles text files from resources/ into a target without Qt. The target can then
# `#include "<name>.inc"` inside an array's braces, and gets one string literal a file, in order.
function(explorer_embed_files target name)
  set(literals "")
  foreach(file IN LISTS ARGN)
    set(path "${PROJECT_SOURCE_DIR}/resources/${file}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    file(READ "${path}" text)
    string(APPEND literals "R\"embedded(${text})embedded\",\n")
  endforeach()
  set(folder "${PROJECT_BINARY_DIR}/embedded")
  file(CONFIGURE OUTPUT "${folder}/${name}.inc" CONTENT "@literals@" @ONLY)
  target_include_directories(${target} SYSTEM PRIVATE "${folder}")
endfunction()
