cmake_minimum_required(VERSION 3.25)
project(
  StrategyExplorer
  VERSION 2.0.0
  DESCRIPTION "Exact analysis of blackjack, video poker and hold'em turn cards"
  LANGUAGES C CXX)

option(EXPLORER_WINDOW "Build the window, which needs Qt" ON)
option(EXPLORER_TESTS "Build the tests and benchmarks" ON)
option(EXPLORER_FUZZ "Link the fuzz targets with libFuzzer, which needs Clang" OFF)
option(EXPLORER_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(GNUInstallDirs)
include(CompilerSettings)
include(EmbedFiles)
include(WindowsPrograms)

add_compile_definitions(EXPLORER_VERSION="${PROJECT_VERSION}")

find_package(Threads REQUIRED) # A static oneTBB names it without looking for it.
add_subdirectory(core)
add_subdirectory(app/cli)
if(EXPLORER_WINDOW)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts LinguistTools PrintSupport Svg)
  add_subdirectory(ui)
  add_subdirectory(app/gui)
endif()
if(EXPLORER_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
add_subdirectory(packaging)
