# core as the CMake package StrategyExplorer, with the target StrategyExplorer::core.
include(CMakePackageConfigHelpers)

# What these declare keeps working in every later release, so add to the list with care.
set(public_headers
  common/enum_array common/message common/numbers common/result
  cards/card cards/card_set
  blackjack/analysis blackjack/rules blackjack/shoe
  video_poker/analysis video_poker/curve video_poker/game video_poker/hold
  holdem/equity holdem/factors holdem/flop holdem/player holdem/range holdem/steps holdem/turn_table
  holdem/solver/solver holdem/solver/spot)

set(include_folder "${CMAKE_INSTALL_INCLUDEDIR}/strategy-explorer")
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES "${PROJECT_SOURCE_DIR}/core/${header}.hpp"
          DESTINATION "${include_folder}/core/${folder}" COMPONENT development)
endforeach()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/StrategyExplorer")
install(TARGETS explorer_core explorer_common explorer_cards explorer_stats explorer_practice
                explorer_blackjack explorer_video_poker explorer_holdem
        EXPORT targets ARCHIVE COMPONENT development INCLUDES DESTINATION "${include_folder}")
install(EXPORT targets NAMESPACE StrategyExplorer:: FILE StrategyExplorerTargets.cmake
        DESTINATION "${package_folder}" COMPONENT development)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/StrategyExplorerConfigVersion.cmake"
                                 COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_SOURCE_DIR}/cmake/StrategyExplorerConfig.cmake"
              "${PROJECT_BINARY_DIR}/StrategyExplorerConfigVersion.cmake"
        DESTINATION "${package_folder}" COMPONENT development)
