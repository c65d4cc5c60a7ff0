find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(TBB 2021.8 REQUIRED)

# A library, so that the tests can run commands without a process each.
file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(explorer_cli STATIC ${sources})
target_link_libraries(explorer_cli
  PUBLIC explorer_blackjack explorer_video_poker explorer_holdem
  PRIVATE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json TBB::tbb)
explorer_optimize_lightly(explorer_cli)

add_executable(strategy-explorer-cli main.cpp)
target_link_libraries(strategy-explorer-cli PRIVATE explorer_cli)
explorer_describe_program(strategy-explorer-cli "Strategy Explorer command line")
