#include "core/video_poker/game.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace explorer::video_poker;
  if (const auto game = read_game(input)) require(read_game(write_game(*game)) == game.value());
}
