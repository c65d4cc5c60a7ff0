find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Eigen3 REQUIRED NO_MODULE) # 3.4 or newer. Version 5 refuses a request for 3.4.
find_package(fmt 9.1 REQUIRED)
find_package(hwy 1.0.3 REQUIRED)
find_package(ICU 72 REQUIRED COMPONENTS uc i18n data)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(SQLite3 3.35 REQUIRED) # For ON CONFLICT DO UPDATE with no target.
find_package(SQLiteCpp 3.2 REQUIRED)
find_package(TBB 2021.8 REQUIRED)
find_package(tl-expected 1.0 REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED) # 0.8 or newer. It has no CMake package.

# One library a folder, so that a game that reaches into another fails to link.
function(explorer_core_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  add_library(explorer_${name} STATIC ${sources})
  target_include_directories(explorer_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
  set_target_properties(explorer_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(explorer_${name} PUBLIC cxx_std_20)
  target_link_libraries(explorer_${name} ${ARGN})
endfunction()

# Users of the installed package need none of these, which are only headers.
set(boost $<BUILD_INTERFACE:Boost::headers>)
set(eigen $<BUILD_INTERFACE:Eigen3::Eigen>)
set(json $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

explorer_core_library(common PUBLIC tl::expected PRIVATE fmt::fmt ICU::i18n ICU::uc ICU::data SQLiteCpp ${json})
explorer_core_library(cards PUBLIC explorer_common)
explorer_core_library(practice PUBLIC explorer_common PRIVATE ${boost} fmt::fmt SQLiteCpp)
explorer_core_library(blackjack PUBLIC explorer_common explorer_practice PRIVATE hwy::hwy TBB::tbb ${json})
explorer_core_library(video_poker PUBLIC explorer_cards explorer_practice PRIVATE ${boost} ${eigen} ${json} hwy::hwy TBB::tbb)
explorer_core_library(stats PRIVATE ${boost} ${eigen})
explorer_core_library(holdem PUBLIC explorer_cards explorer_practice explorer_stats PRIVATE SQLiteCpp fmt::fmt hwy::hwy TBB::tbb ${json})
target_include_directories(explorer_holdem SYSTEM PRIVATE "${XXHASH_INCLUDE_DIR}")
# The one part that knows more than one game. It is not installed.
explorer_core_library(files PRIVATE explorer_blackjack explorer_holdem explorer_video_poker)
explorer_optimize_lightly(explorer_files)
explorer_optimize_lightly(explorer_practice)

add_library(explorer_core INTERFACE)
add_library(StrategyExplorer::core ALIAS explorer_core)
set_target_properties(explorer_core PROPERTIES EXPORT_NAME core)
target_link_libraries(explorer_core INTERFACE explorer_blackjack explorer_video_poker explorer_holdem)
include(InstallCore)

# Highway includes a kernel's file once for each instruction set, which a unity build cannot do.
set_source_files_properties(blackjack/exact/dealer.cpp blackjack/simulation/lanes.cpp
                            blackjack/simulation/shuffler.cpp holdem/solver/kernels.cpp
                            video_poker/exact/best_holds.cpp video_poker/exact/group_gains.cpp
                            video_poker/risk/bankroll_step.cpp video_poker/risk/stopped_players.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

explorer_embed_files(explorer_blackjack blackjack_presets blackjack-presets.txt)
explorer_embed_files(explorer_holdem default_ranges ranges/oop.txt ranges/ip.txt)
# Every file in resources/games is built in. The best known come first, and so head their families.
set(games aoguru jacks-9-6 jacks-8-5 bonus-8-5 double-bonus-10-7 double-double-9-6 double-double-10-6
          triple-double-9-7 all-american deuces-full-pay deuces-nsud loose-deuces-17-10 joker-kings
          joker-two-pair double-joker)
list(TRANSFORM games REPLACE ".+" "games/\\0.json")
file(GLOB all_games CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/resources"
     "${PROJECT_SOURCE_DIR}/resources/games/*.json")
list(APPEND games ${all_games})
list(REMOVE_DUPLICATES games)
explorer_embed_files(explorer_video_poker video_poker_games ${games})
