#pragma once

// Card counting, after Griffin, The Theory of Blackjack.

#include <optional>
#include <stop_token>
#include <vector>

#include "core/blackjack/analysis.hpp"

namespace explorer::blackjack {

// What each card adds to the running count when it is seen.
using Tags = PerValue<double>;

struct CountSystem {
  std::string id;
  Tags tags;
};

const std::vector<CountSystem>& count_systems();  // Hi-Lo, KO, Hi-Opt II and Zen.
// One of their ids, or ten tags with the ace first.
Result<Tags> parse_tags(std::string_view text);
std::string to_string(const Tags& tags);

Result<void> check_countable(const Shoe& shoe);  // An infinite deck is not.

// The change in overall EV when one card leaves the shoe; empty for a value that it lacks.
using RemovalEffects = PerValue<std::optional<double>>;
Result<RemovalEffects> removal_effects(const Rules& rules, const Shoe& shoe,
                                       std::stop_token stop = {});

// Of tags with effects over the thirteen ranks; empty if either does not vary.
std::optional<double> betting_correlation(const Tags& tags, const RemovalEffects& effects);

}  // namespace explorer::blackjack
