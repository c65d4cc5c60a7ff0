# The two libraries whose own builds are not CMake's, for libraries.sh. ICU's would need a whole
# build for the host first, and would bring 30 MB of locales that we never read.
cmake_minimum_required(VERSION 3.25)
project(IcuAndSqlite LANGUAGES C CXX ASM)

set(icu "${SOURCES}/icu/source")
include_directories("${icu}/common")

file(GLOB common "${icu}/common/*.cpp")
add_library(icuuc STATIC ${common})
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION)
set_target_properties(icuuc PROPERTIES CXX_STANDARD 17)

# Of this library we use only the detector of encodings.
file(GLOB detector "${icu}/i18n/cs*.cpp")
add_library(icuin STATIC ${detector} "${icu}/i18n/inputext.cpp" "${icu}/i18n/ucln_in.cpp" "${icu}/i18n/ucsdet.cpp")
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION)

# Of the data, only the encodings and their names.
file(GLOB all_data "${icu}/data/in/icudt*l.dat")
cmake_path(GET all_data FILENAME data)
string(REGEX MATCH "icudt[0-9]+" symbol "${data}")
execute_process(COMMAND /usr/sbin/icupkg --list "${all_data}" OUTPUT_VARIABLE items COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "[^\n]*\\.cnv\n|cnvalias\\.icu\n" "" unwanted "${items}")
file(WRITE "${PROJECT_BINARY_DIR}/unwanted.txt" "${unwanted}")
execute_process(COMMAND /usr/sbin/icupkg --remove unwanted.txt "${all_data}" "${data}"
                WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT data.s CONTENT [[
.section .rdata,"dr"
.balign 16
.globl @symbol@_dat
@symbol@_dat: .incbin "@PROJECT_BINARY_DIR@/@data@"
]] @ONLY)
add_library(icudt STATIC "${PROJECT_BINARY_DIR}/data.s")
target_compile_options(icudt PRIVATE -Qunused-arguments)

add_library(sqlite3 STATIC "${SOURCES}/sqlite3/sqlite3.c")
target_compile_definitions(sqlite3 PRIVATE SQLITE_ENABLE_COLUMN_METADATA)

install(TARGETS icuuc icuin icudt sqlite3)
install(DIRECTORY "${icu}/common/unicode" "${icu}/i18n/unicode" TYPE INCLUDE)
install(FILES "${SOURCES}/sqlite3/sqlite3.h" TYPE INCLUDE)
