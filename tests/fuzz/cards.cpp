// Cards, and everything else that is typed on one line.

#include "core/blackjack/counting/counter.hpp"
#include "core/blackjack/counting/counting.hpp"
#include "core/blackjack/setup.hpp"
#include "core/holdem/solver/spot.hpp"
#include "core/holdem/turns/card_rule.hpp"
#include "core/holdem/turns/own_factors.hpp"
#include "core/video_poker/machine/conditions.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace explorer;
  if (const auto cards = parse_cards(input, 2))
    require(parse_cards(to_string(*cards), 2) == cards.value());
  if (const auto hand = blackjack::parse_hand(input))
    require(blackjack::parse_hand(to_string(*hand)) == hand.value());
  if (const auto shoe = blackjack::parse_shoe(input))
    require(blackjack::parse_shoe(to_string(*shoe)) == shoe.value());
  // Fifteen digits are written, so it is the text that comes back exactly.
  if (const auto text = parse_number(input, {-1e9, 1e9}).map(format_number))
    require(parse_number(*text, {-1e9, 1e9}).map(format_number) == text.value());
  for (const blackjack::Setting setting : blackjack::kSettings.values())
    std::ignore = with_setting({}, setting, input);
  std::ignore = blackjack::parse_tags(input);
  std::ignore = blackjack::parse_penetration(input);
  std::ignore = video_poker::parse_ranks(input);
  std::ignore = holdem::parse_bet_percents(input);
  std::ignore = holdem::parse_raises(input);
  std::ignore = holdem::parse_factors(input);
  std::ignore = holdem::parse_factor_name(input, {});
  std::ignore = holdem::CardRule::parse_texture(input);
  if (const auto steps = holdem::parse_steps(input))
    require(holdem::parse_steps(holdem::to_string(*steps)).has_value());
  if (const auto rule = holdem::CardRule::parse(input)) {
    const holdem::ClassifiedTurns turns({Card(51), Card(22), Card(0)}, {});
    require(holdem::CardRule::parse(rule->text()).value().marks(turns) == rule->marks(turns));
  }
}
