# Fails if the source has a string that the Japanese translation lacks, if the translation keeps one
# that the source has lost, or if a translation's placeholders differ from its source's.
file(COPY_FILE "${translation}" "${scratch}")
execute_process(COMMAND ${extract} "${scratch}" COMMAND_ERROR_IS_FATAL ANY)
file(READ "${translation}" stored)
file(READ "${scratch}" current)
# By length, since another version of lupdate may put the same strings in another order.
string(LENGTH "${stored}" stored_length)
string(LENGTH "${current}" current_length)
if(NOT stored_length EQUAL current_length
   OR current MATCHES "type=\"unfinished\"|<translation></translation>")
  message(FATAL_ERROR "The translation is incomplete. Build the target update-translations, and "
                      "fill in what is unfinished in ${translation}")
endif()

string(REGEX REPLACE "[][;]" "" current "${current}")
string(REGEX MATCHALL "<source>[^<]*</source>[^>]*>[^<]*" messages "${current}")
foreach(entry IN LISTS messages)
  string(REGEX MATCH "(.*)</source>(.*)" halves "${entry}")
  set(japanese "${CMAKE_MATCH_2}")
  string(REGEX MATCHALL "%[1-9]" wanted "${CMAKE_MATCH_1}")
  string(REGEX MATCHALL "%[1-9]" given "${japanese}")
  foreach(list wanted given)
    list(REMOVE_DUPLICATES ${list})
    list(SORT ${list})
  endforeach()
  if(NOT wanted STREQUAL given)
    message(SEND_ERROR "The placeholders differ: ${entry}")
  endif()
endforeach()
