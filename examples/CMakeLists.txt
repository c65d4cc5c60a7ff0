# A project of its own, built against an installed Strategy Explorer. See docs/library.md.
cmake_minimum_required(VERSION 3.25)
project(StrategyExplorerExample LANGUAGES CXX)

if(NOT TARGET StrategyExplorer::core)
  find_package(StrategyExplorer 1.0 REQUIRED)
endif()

add_executable(three-answers three_answers.cpp)
target_link_libraries(three-answers PRIVATE StrategyExplorer::core)
