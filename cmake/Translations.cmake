# Compiles the Japanese translation into a target, and adds `update-translations`, which brings
# the .ts file into step with the source. The test `translations` fails until it is complete.
set(EXPLORER_TRANSLATION "${PROJECT_SOURCE_DIR}/resources/translations/strategy-explorer_ja.ts"
    CACHE INTERNAL "The Japanese translation")

function(explorer_add_translation target)
  set(compiled "${CMAKE_CURRENT_BINARY_DIR}/strategy-explorer_ja.qm")
  add_custom_command(
    OUTPUT "${compiled}"
    COMMAND Qt6::lrelease -silent "${EXPLORER_TRANSLATION}" -qm "${compiled}"
    DEPENDS "${EXPLORER_TRANSLATION}" VERBATIM)
  set_source_files_properties("${compiled}" PROPERTIES QT_RESOURCE_ALIAS strategy-explorer_ja.qm)
  qt_add_resources(${target} translations PREFIX / FILES "${compiled}")

  # core's Message(code, pattern) has the shape of QT_TRANSLATE_NOOP(context, text).
  set(extract "$<TARGET_FILE:Qt6::lupdate>" -silent -no-obsolete -locations none
              -tr-function-alias QT_TRANSLATE_NOOP+=Message -target-language ja
              "${PROJECT_SOURCE_DIR}/core" "${PROJECT_SOURCE_DIR}/ui" -I "${PROJECT_SOURCE_DIR}" -ts)
  add_custom_target(update-translations COMMAND ${extract} "${EXPLORER_TRANSLATION}" VERBATIM)
  set(EXPLORER_EXTRACT_STRINGS "${extract}" CACHE INTERNAL "Takes the .ts file to write")
endfunction()
