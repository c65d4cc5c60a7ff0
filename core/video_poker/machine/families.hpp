#pragma once

// A family is the games that have the same deck and lines, and differ only in pays.

#include <stop_token>

#include "core/video_poker/analysis.hpp"

namespace explorer::video_poker {

// The order and the names of the lines do not matter. A line on the wheel is not one that is off
// it.
bool are_related(const Game& first, const Game& second);
// How many lines of related games pay differently for one coin, the royal aside.
int pays_apart(const Game& first, const Game& second);

using Family = std::vector<const Game*>;
const std::vector<Family>& built_in_families();  // In each, those of one name are together.
Family relatives_of(const Game& game);           // Built-in ones.
// The built-in game whose pays are most like these. Null if none is related.
const Game* nearest_relative(const Game& game);

// The pays for one coin by which players tell machines apart: "9/6". Empty if it lacks those lines.
std::string variant_of(const Game& game);
// Whether related games differ in more than their variants and royals.
bool differ_beyond_variant(const Game& first, const Game& second);

struct Relative {
  Game game;
  double best_return = 0;
  double break_even_royal = 0;
};
// The built-in ones, the best-paying first. Each has its own royal.
Result<std::vector<Relative>> value_relatives(const Game& game, std::stop_token stop = {});

// Among the game itself and the relatives that pay otherwise. The best-paying is 1.
struct Standing {
  int place = 1;
  int of = 1;
};
Standing standing_among(const std::vector<Relative>& relatives, const Analysis& analysis);

}  // namespace explorer::video_poker
