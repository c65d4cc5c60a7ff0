#pragma once

// Card counting, after Griffin, The Theory of Blackjack.

#include <optional>
#include <stop_token>
#include <vector>

#include "core/blackjack/exact/grid.hpp"

namespace explorer::blackjack {

// What each card adds to the running count when it is seen.
using Tags = PerValue<double>;

struct CountSystem {
  std::string id;
  Tags tags;
};

const std::vector<CountSystem>& count_systems();  // Hi-Lo, KO, Hi-Opt II and Zen.
Result<Tags> parse_tags(
    std::string_view text);  // One of their ids, or ten tags with the ace first.
bool is_balanced(const Tags& tags);

// The change in overall EV when one card leaves the shoe; empty for a value that it lacks.
using RemovalEffects = PerValue<std::optional<double>>;
Result<RemovalEffects> removal_effects(const Rules& rules, const Shoe& shoe,
                                       std::stop_token stop = {});

// Of tags with effects over the thirteen ranks; empty if either does not vary.
std::optional<double> betting_correlation(const Tags& tags, const RemovalEffects& effects);

inline constexpr int kMostTrueCount = 10;

// Running count per 52 cards left, for a shoe that began as whole decks.
double true_count(const Tags& tags, const Shoe& shoe);

// The whole cards closest to the mean shoe at this true count, half-way through the decks (a
// single deck a quarter of the way).
Shoe representative_shoe(const Tags& tags, int decks, int count);

struct CountPoint {
  int count = 0;
  double exact_count = 0;  // Whole cards may miss the count a little.
  Shoe shoe;
  double overall_ev = 0;
  std::optional<double> insurance_ev;
  PerValue<GridColumn> grid;
};

// `above` is the better play from the count `index` up, and `below` under it.
struct PlayChange {
  Row row;
  Value upcard = Value::ace;
  Action below = Action::stand;
  Action above = Action::stand;
  double index = 0;
};

struct CountTable {
  std::vector<CountPoint> points;   // Counts with no playable shoe are left out.
  std::vector<PlayChange> changes;  // Nearest to a count of 0 first.
  std::optional<double> insurance_index;
};

// For balanced tags. `shoe` only gives the number of decks, to the nearest whole one.
Result<CountTable> count_table(const Rules& rules, const Shoe& shoe, const Tags& tags,
                               std::stop_token stop = {});

}  // namespace explorer::blackjack
