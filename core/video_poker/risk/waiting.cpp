#include "core/video_poker/risk/waiting.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/assert.hpp"
#include "core/video_poker/exact/subsets.hpp"

namespace explorer::video_poker {

double chance_of_royals(int at_least, double hands, double royal_chance) {
  const double mean = hands * royal_chance;
  double chance = 1;
  double exactly = std::exp(-mean);
  for (int royals = 0; royals < at_least; ++royals) {
    chance -= exactly;
    exactly *= mean / (royals + 1);
  }
  return within_rounding(chance, 0, 1);
}

double chance_meter_passes(double value, double start, double mean) {
  if (value <= start) return 1;
  return mean <= start ? 0 : std::exp(-(value - start) / (mean - start));
}

std::vector<double> usual_strategy_values() {
  return {0,     1000, 2500,  3000,  3500,   4000,  4500,  5000,  6000,  7000,
          8000,  9000, 10e3,  11e3,  12.5e3, 15e3,  20e3,  25e3,  30e3,  40e3,
          50e3,  60e3, 100e3, 150e3, 200e3,  300e3, 400e3, 500e3, 600e3, 1e6,
          1.5e6, 2e6,  3e6,   4e6,   5e6,    6e6,   8e6,   10e6,  15e6,  20e6};
}

double deal_count(const Deck& deck) { return kChoose[deck.size()][5]; }

}  // namespace explorer::video_poker
