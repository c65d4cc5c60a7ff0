#pragma once

#include "core/blackjack/exact/grid.hpp"
#include "core/blackjack/setup.hpp"
#include "core/blackjack/strategy/strategy_file.hpp"
#include "core/common/numbers.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test {

// From rules as the reference files name them.
inline blackjack::Setup setup_of(const json& rules) {
  blackjack::Setup setup;
  for (const auto& [name, value] : rules.items()) {
    if (name == "shoe") {
      setup.shoe = good(blackjack::parse_shoe(value.is_string() ? value.get<std::string>()
                                                                : format_numbers(value)));
    } else if (name == "no-das") {
      setup.rules.double_after_split = false;
    } else {
      setup = good(with_setting(setup, good(blackjack::kSettings.parse(name)),
                                value.is_string()    ? value.get<std::string>()
                                : value.is_boolean() ? "yes"
                                                     : value.dump()));
    }
  }
  return setup;
}

// From a case of blackjack-counting.json.
inline json strategy_file_of(const json& known) {
  return {{"format", "strategy-explorer-blackjack-strategy"},
          {"version", 1},
          {"strategy", known["strategy"]},
          {"index_plays", known["index_plays"]},
          {"insurance_index", known["insurance_index"]}};
}

inline blackjack::Strategy strategy_of(const json& known) {
  return good(blackjack::parse_strategy(strategy_file_of(known).dump()));
}

inline blackjack::Analysis analysis_of(const blackjack::Setup& setup) {
  return good(analyze(setup.rules, setup.shoe));
}

inline blackjack::Decision decision_of(const blackjack::Analysis& analysis, const std::string& hand,
                                       const std::string& upcard) {
  return good(
      analysis.decide(good(blackjack::parse_hand(hand)), good(blackjack::parse_value(upcard))));
}

}  // namespace explorer::test
