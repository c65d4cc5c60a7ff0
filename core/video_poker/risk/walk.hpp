#pragma once

// A bankroll as a random walk on whole units.

#include <cstdint>
#include <span>
#include <vector>

#include "core/video_poker/risk/round.hpp"

namespace explorer::video_poker {

struct Walk {
  struct Pay {
    int amount = 0;
    double chance = 0;
  };
  std::vector<Pay>
      pays;  // Rising. Their chances may add up to less than 1: the rest leave the walk.
  int bet = 1;
  double start = 0;
  int hands = 0;
};

// An amount that is not whole is paid as the two nearest whole ones, with the same mean.
void add_between(std::vector<Walk::Pay>& pays, double amount, double chance);
// The most coins that divide both; one if the pay is not whole.
int common_unit(int unit, double coins);
int common_unit(const Round& round, double ceiling);  // Of its bet and its pays up to there.
// With the cash back, in units of so many coins. Pays over the ceiling leave the walk.
std::vector<Walk::Pay> pays_in_units(const Round& round, double unit, double ceiling);

enum class Heading : std::uint8_t { down, up };
inline constexpr double kLogNeglected = 28;  // Chances under e^-28, or 7e-13, are neglected.

// How far so many hands all but never go at any time, by Chernoff's bound.
double farthest(std::span<const Walk::Pay> pays, int bet, int hands, Heading heading);

}  // namespace explorer::video_poker
