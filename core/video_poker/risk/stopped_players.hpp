#pragma once

#include <array>
#include <span>

namespace explorer::video_poker {

// Complex numbers at neighbouring frequencies, laid out for vectors.
struct Band {
  static constexpr int kWidth = 32;

  std::array<double, kWidth> real{};
  std::array<double, kWidth> imaginary{};
};

// The transform of where the players who went broke would be now, had they played on. Entry
// hand * bet + x of `stops` is the chance of stopping at that hand with x left. `hand` is the
// transform of one hand, and `unit` that of one unit.
Band had_they_played_on(std::span<const double> stops, int bet, const Band& hand, const Band& unit);

}  // namespace explorer::video_poker
