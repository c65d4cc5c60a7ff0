#include "core/holdem/solver/cost.hpp"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <cmath>

#include "core/common/try.hpp"
#include "core/holdem/solver/engine.hpp"

namespace explorer::holdem {
namespace {

struct Shrinking {
  Message change;
  Spot spot;
};

void keep_middle_size(std::vector<double>& sizes) {
  std::ranges::sort(sizes);
  if (sizes.size() > 1) sizes = std::vector{sizes[sizes.size() / 2]};
}

std::vector<Shrinking> ways_to_shrink(const Spot& spot) {
  std::vector<Shrinking> ways;
  const auto add = [&](Message change, auto apply) {
    Spot smaller = spot;
    smaller.locks.clear();  // Their moves may be gone.
    const Spot before = smaller;
    apply(smaller.sizing, smaller);
    if (smaller != before) ways.push_back({std::move(change), std::move(smaller)});
  };
  const auto one_size = [](auto oop, auto ip) {
    return [=](BetSizing& sizing, Spot&) {
      keep_middle_size(sizing.*oop);
      keep_middle_size(sizing.*ip);
    };
  };
  add(Message("one-flop-size", "one flop size"),
      one_size(&BetSizing::oop_flop, &BetSizing::ip_flop));
  add(Message("one-turn-size", "one turn size"),
      one_size(&BetSizing::oop_turn, &BetSizing::ip_turn));
  add(Message("one-river-size", "one river size"),
      one_size(&BetSizing::oop_river, &BetSizing::ip_river));
  if (spot.sizing.raises.multiples.empty()) {
    add(Message("no-raises", "no raises"),
        [](BetSizing& sizing, Spot&) { sizing.raises.all_in = false; });
  } else {
    add(Message("all-in-raises", "all-in as the only raise"),
        [](BetSizing& sizing, Spot&) { sizing.raises = {}; });
  }
  add(Message("forced-flop", "a forced line on the flop"),
      [](BetSizing&, Spot& smaller) { smaller.free_flop = false; });
  return ways;
}

double speedup_from_threads() {
  constexpr std::size_t kMostUseful = 8;  // Memory keeps up with only so many.
  const std::size_t threads =
      std::min({kMostUseful, static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
                tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism)});
  return std::pow(threads, 0.85);
}

}  // namespace

Result<void> check_accuracy(const SolveOptions& options) {
  return without_value(
      in_field("accuracy", check_limits(options.accuracy, SolveOptions::kAccuracyLimits)));
}

Result<SolveCost> estimate_cost(const SolveSetup& setup) {
  // Fitted to the benchmarks, on one core.
  constexpr double kSecondsPerRegret = 1.8e-9;
  constexpr double kIterationsToHalfAPercent = 65;
  EXPLORER_CHECK(check_accuracy(setup.options));
  EXPLORER_TRY(const Layout layout, Layout::make(setup.spot));
  const Precision precision = layout.precision_for(setup.options);
  const double iterations =
      std::min<double>(setup.options.most_iterations,
                       kIterationsToHalfAPercent * std::sqrt(0.5 / setup.options.accuracy));
  return SolveCost{layout.megabytes(precision),
                   iterations * static_cast<double>(layout.footprint.river_regrets) *
                       kSecondsPerRegret / speedup_from_threads(),
                   precision == Precision::half};
}

Message tree_too_large(double megabytes, double most_megabytes) {
  return Message("tree-too-large",
                 "This tree needs %1 MB of memory, and the limit is %2 MB. Cut bet sizes or "
                 "raises, narrow the ranges, or raise the limit.")
      .with(megabytes, most_megabytes);
}

Message explain_too_large(const SolveSetup& setup, double megabytes) {
  constexpr std::size_t kMostWays = 3;
  std::vector<std::pair<double, Message>> ways;
  for (const auto& [change, spot] : ways_to_shrink(setup.spot)) {
    const auto cost = estimate_cost({spot, setup.options});
    if (cost && cost->megabytes < 0.95 * megabytes) ways.emplace_back(cost->megabytes, change);
  }
  const auto falls_short = [&](const auto& way) {
    return way.first > setup.options.most_megabytes;
  };
  if (!std::ranges::all_of(ways, falls_short)) std::erase_if(ways, falls_short);
  std::ranges::stable_sort(ways, {}, &std::pair<double, Message>::first);
  ways.resize(std::min(ways.size(), kMostWays));
  Message words = tree_too_large(megabytes, setup.options.most_megabytes);
  for (const auto& [left, change] : ways)
    words = Message("tree-too-large", "%1 With %2, it needs %3 MB.").with(words, change, left);
  return words;
}

}  // namespace explorer::holdem
