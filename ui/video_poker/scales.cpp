#include "ui/video_poker/scales.hpp"

#include "core/common/rounding.hpp"
#include "ui/common/format.hpp"

namespace explorer::ui {

double LogScale::place(double value) {
  return value >= kLeast ? std::log10(value)
                         : kZeroPlace + (std::log10(kLeast) - kZeroPlace) * value / kLeast;
}

Axis LogScale::axis(double most) {
  std::vector<Tick> ticks{{place(0), "0"}};
  for (int power = 2; power < 10; ++power)
    ticks.push_back({1.0 * power, fixed(std::pow(10.0, power), 0)});
  return {{}, place(0) - 0.05, place(most) + 0.1, fixed_ticks(ticks)};
}

std::vector<double> strategy_stops() {
  constexpr int kStopsPerDecade = 50;
  std::vector<double> stops{0, 100, 200, 500};
  for (int stop = 3 * kStopsPerDecade; stops.back() < LogScale::kMost; ++stop) {
    const double round = with_two_digits(std::pow(10.0, 1.0 * stop / kStopsPerDecade));
    if (round > stops.back()) stops.push_back(round);
  }
  return stops;
}

std::vector<double> meter_stops(video_poker::MeterRange meters) {
  constexpr int kMostStops = 240;  // About one a pixel.
  const double step = std::max(1.0, round_step((meters.high - meters.low) / kMostStops));
  std::vector<double> stops{meters.low};
  while (stops.back() < meters.high) stops.push_back((std::floor(stops.back() / step) + 1) * step);
  return stops;
}

}  // namespace explorer::ui
