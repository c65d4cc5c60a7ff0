#include "ui/design/charts/axis.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/rounding.hpp"
#include "ui/common/format.hpp"

namespace explorer::ui {

double round_step(double least) {
  const double power = first_place(least);
  for (const double times : {1.0, 2.0, 5.0}) {
    if (times * power >= least) return times * power;
  }
  return 10 * power;
}

TickMaker round_ticks(const QString& suffix) {
  return [suffix](double low, double high, int room) {
    double step = round_step((high - low) / std::max(2, room));
    // Fewer than three ticks give no sense of the scale.
    if (std::floor(high / step) - std::ceil(low / step) < 2) step = round_step(step / 3);
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
    std::vector<Tick> ticks;
    const double first = std::ceil(low / step);
    for (int i = 0; i <= room + 8 && (first + i) * step <= high; ++i)
      ticks.push_back({(first + i) * step, fixed((first + i) * step, decimals) + suffix});
    return ticks;
  };
}

TickMaker fixed_ticks(std::vector<Tick> ticks) {
  return [ticks = std::move(ticks)](double low, double high, int /*room*/) {
    std::vector<Tick> seen = ticks;
    std::erase_if(seen, [&](const Tick& tick) { return tick.value < low || tick.value > high; });
    return seen;
  };
}

void Axis::span(const QList<QPointF>& points) {
  if (points.isEmpty()) return;
  const auto [lowest, highest] = std::ranges::minmax(points, {}, &QPointF::y);
  span(lowest.y(), highest.y());
}

void Axis::span(double least, double most) {
  const double margin = std::max(0.08 * (most - least), 1e-6 * std::max(1.0, std::abs(most)));
  low = least - margin;
  high = most + margin;
}

}  // namespace explorer::ui
