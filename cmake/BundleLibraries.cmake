# Deploys Qt and our other libraries beside the programs, as the component `bundled`. Windows and
# the Linux archive share this. windeployqt copies Qt alone, and MSYS2's Qt rests on many more.

function(explorer_ask_qt variable question)
  get_target_property(qmake Qt6::qmake LOCATION)
  execute_process(COMMAND "${qmake}" -query ${question} OUTPUT_VARIABLE answer
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} "${answer}" PARENT_SCOPE)
endfunction()

# Qt's dialogs stay English without this file.
function(explorer_bundle_qt_translation folder)
  explorer_ask_qt(translations QT_INSTALL_TRANSLATIONS)
  install(FILES "${translations}/qtbase_ja.qm" DESTINATION "${folder}" COMPONENT bundled EXCLUDE_FROM_ALL)
endfunction()

# ROOT leads from the programs' folder to the prefix. PLUGINS are files under Qt's folder of them,
# since Debian has no targets for these. EXCEPT matches the names of the system's libraries.
function(explorer_bundle_libraries)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "PROGRAMS_IN;LIBRARIES_IN;ROOT" "PLUGINS;EXCEPT")
  set(bundled COMPONENT bundled EXCLUDE_FROM_ALL)

  explorer_ask_qt(plugins QT_INSTALL_PLUGINS)
  foreach(plugin IN LISTS arg_PLUGINS)
    cmake_path(GET plugin PARENT_PATH kind)
    cmake_path(GET plugin STEM name)
    add_library(plugin_${name} MODULE IMPORTED)
    set_target_properties(plugin_${name} PROPERTIES IMPORTED_LOCATION "${plugins}/${plugin}")
    install(IMPORTED_RUNTIME_ARTIFACTS plugin_${name} RUNTIME_DEPENDENCY_SET needed
            LIBRARY DESTINATION "plugins/${kind}" ${bundled})
  endforeach()
  install(TARGETS strategy-explorer strategy-explorer-cli RUNTIME_DEPENDENCY_SET needed
          RUNTIME DESTINATION "${arg_PROGRAMS_IN}" ${bundled})
  # Windows' programs do not say where their libraries are.
  if(WIN32)
    set(search DIRECTORIES "$<TARGET_FILE_DIR:Qt6::Core>")
  endif()
  install(RUNTIME_DEPENDENCY_SET needed DESTINATION "${arg_LIBRARIES_IN}" ${bundled} ${search}
          PRE_EXCLUDE_REGEXES ${arg_EXCEPT} POST_EXCLUDE_REGEXES "[Ss]ystem32")

  explorer_bundle_qt_translation(translations)
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/qt.conf"
       "[Paths]\nPrefix = ${arg_ROOT}\nPlugins = plugins\nTranslations = translations\n")
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/qt.conf" DESTINATION "${arg_PROGRAMS_IN}" ${bundled})
endfunction()
