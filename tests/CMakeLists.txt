find_package(benchmark 1.7 REQUIRED)
find_package(GTest 1.12 REQUIRED)
find_package(hwy 1.0.3 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(rapidcheck REQUIRED) # It has no version numbers.
find_package(SQLite3 3.35 REQUIRED)
find_package(SQLiteCpp 3.2 REQUIRED)
find_package(TBB 2021.8 REQUIRED)
include(GoogleTest)

function(explorer_tests folder)
  set(target explorer-${folder}-tests)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_executable(${target} ${sources})
  target_link_libraries(${target} PRIVATE GTest::gmock nlohmann_json::nlohmann_json ${ARGN})
  target_compile_definitions(${target} PRIVATE EXPLORER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_precompile_headers(${target} PRIVATE <gmock/gmock.h> <nlohmann/json.hpp> <tl/expected.hpp> <fstream> <random>)
  explorer_compile_quickly(${target})
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${folder} TIMEOUT 900)
endfunction()

explorer_tests(core explorer_blackjack explorer_video_poker explorer_holdem hwy::hwy rapidcheck SQLiteCpp TBB::tbb GTest::gtest_main)
explorer_tests(cli explorer_cli GTest::gtest_main)
target_compile_definitions(explorer-cli-tests PRIVATE EXPLORER_CLI_PATH="$<TARGET_FILE:strategy-explorer-cli>")
add_dependencies(explorer-cli-tests strategy-explorer-cli)

add_executable(explorer-benchmarks benchmarks/engines.cpp)
target_link_libraries(explorer-benchmarks PRIVATE explorer_blackjack explorer_video_poker explorer_holdem benchmark::benchmark_main TBB::tbb)

add_subdirectory(fuzz)

if(EXPLORER_WINDOW)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
  explorer_tests(job explorer_jobs Qt6::Test)
  explorer_tests(models explorer_models_workspace Qt6::Test)
  target_sources(explorer-models-tests PRIVATE job/main.cpp)
  explorer_tests(ui explorer_shell Qt6::Test SQLiteCpp)
  target_compile_definitions(explorer-ui-tests PRIVATE EXPLORER_CLI_PATH="$<TARGET_FILE:strategy-explorer-cli>")
  add_dependencies(explorer-ui-tests strategy-explorer-cli)
  target_precompile_headers(explorer-ui-tests PRIVATE <QTest> <QComboBox> <QLabel> <QLineEdit> <QTableView>)
  add_test(NAME translations
    COMMAND "${CMAKE_COMMAND}" "-Dextract=${EXPLORER_EXTRACT_STRINGS}" "-Dtranslation=${EXPLORER_TRANSLATION}"
            "-Dscratch=${CMAKE_CURRENT_BINARY_DIR}/current.ts" -P "${CMAKE_CURRENT_SOURCE_DIR}/check_translations.cmake")
  add_executable(explorer-window-benchmarks benchmarks/window.cpp)
  target_link_libraries(explorer-window-benchmarks PRIVATE explorer_shell benchmark::benchmark Qt6::Test)
endif()
