#include "core/blackjack/betting/ramp.hpp"
#include "core/blackjack/simulation/playbook.hpp"
#include "core/blackjack/strategy/own_cells.hpp"
#include "core/blackjack/strategy/strategy_file.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace explorer::blackjack;
  if (const auto ramp = parse_ramp(input)) require(parse_ramp(to_string(*ramp)).has_value());
  if (const auto cells = parse_own_cells(input))
    require(parse_own_cells(to_string(*cells)) == *cells);
  const auto strategy = parse_strategy(input);
  if (!strategy) return;
  require(parse_strategy(write_strategy(*strategy)) == *strategy);
  require(Playbook({.surrender = Surrender::late}, player_of(*strategy)).hit_row_size > 0);
}
