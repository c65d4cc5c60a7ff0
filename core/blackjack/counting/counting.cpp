#include "core/blackjack/counting/counting.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/numbers.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer::blackjack {
namespace {

int ranks_of(Value card) { return card == Value::ten ? 4 : 1; }

}  // namespace

const std::vector<CountSystem>& count_systems() {
  static const std::vector<CountSystem> systems = {
      {"hi-lo", {{-1, 1, 1, 1, 1, 1, 0, 0, 0, -1}}},
      {"ko", {{-1, 1, 1, 1, 1, 1, 1, 0, 0, -1}}},
      {"hi-opt-2", {{0, 1, 1, 2, 2, 1, 1, 0, 0, -2}}},
      {"zen", {{-1, 1, 1, 2, 2, 2, 1, 0, 0, -2}}},
  };
  return systems;
}

Result<Tags> parse_tags(std::string_view text) {
  for (const CountSystem& system : count_systems()) {
    if (system.id == lowercase(text)) return system.tags;
  }
  EXPLORER_TRY(const auto numbers, parse_numbers(text, {-1000, 1000}));
  if (numbers.size() != kValueCount) {
    return fail(Message("tag-count", "A count is ten tags, for A, 2 to 9 and T, but %1 has %2.")
                    .with(quote(text), numbers.size()));
  }
  if (std::ranges::all_of(numbers,
                          [&](double tag) { return std::abs(tag - numbers.front()) < 1e-6; })) {
    return fail(Message("equal-tags", "The tags %1 are all the same, so they count nothing.")
                    .with(quote(text)));
  }
  Tags tags;
  std::ranges::copy(numbers, tags.begin());
  return tags;
}

std::string to_string(const Tags& tags) { return format_numbers({tags.begin(), tags.end()}); }

Result<void> check_countable(const Shoe& shoe) {
  if (!shoe.infinite) return {};
  return fail("decks",
              Message("count-infinite",
                      "No card changes an infinite deck. Choose a number of decks to count."));
}

Result<RemovalEffects> removal_effects(const Rules& rules, const Shoe& shoe, std::stop_token stop) {
  EXPLORER_CHECK(check_countable(shoe));
  EXPLORER_TRY(const Analysis whole, analyze(rules, shoe, stop));
  RemovalEffects effects;
  for (const Value card : kValues) {
    if (shoe.counts[card] == 0) continue;
    EXPLORER_TRY(const Analysis without, analyze(rules, shoe.without(card), stop));
    effects[card] = without.overall_ev() - whole.overall_ev();
  }
  return effects;
}

std::optional<double> betting_correlation(const Tags& tags, const RemovalEffects& effects) {
  const auto sum = [&](auto term) {
    double total = 0;
    for (const Value card : kValues) {
      if (effects[card]) total += ranks_of(card) * term(tags[card], *effects[card]);
    }
    return total;
  };
  const double ranks = sum([](double, double) { return 1; });
  const double mean_tag = sum([](double tag, double) { return tag; }) / ranks;
  const double mean_effect = sum([](double, double effect) { return effect; }) / ranks;
  const double spread =
      std::sqrt(sum([&](double tag, double) { return std::pow(tag - mean_tag, 2); }) *
                sum([&](double, double effect) { return std::pow(effect - mean_effect, 2); }));
  if (spread < 1e-15) return std::nullopt;
  return sum([&](double tag, double effect) { return (tag - mean_tag) * (effect - mean_effect); }) /
         spread;
}

}  // namespace explorer::blackjack
