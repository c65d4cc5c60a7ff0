#include "core/video_poker/exact/build_curve.hpp"

#include <hwy/cache_control.h>
#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include <numeric>

#include "core/video_poker/exact/group_gains.hpp"

namespace explorer::video_poker {
namespace {

// As pool_group_gains does, for pays of any size.
double pool_deal_gains(const HoldValues& values, std::span<const DealGroup* const> groups,
                       GainPool& pool) {
  double bases = 0;
  for (const DealGroup* group : groups) {
    visit_deals({group, 1}, [&](const Deal& deal) {
      const Envelope envelope = values.envelope(deal, values.bases(deal));
      bases += deal.copies() * static_cast<double>(envelope.line(0).base);
      std::int64_t royals = 0;
      envelope.visit_pieces([&](double from, const HoldLine& line) {
        if (line.royals > royals) pool.add({from, deal.copies() * (line.royals - royals)});
        royals = line.royals;
      });
    });
  }
  return bases;
}

}  // namespace

Curve build_curve(const HoldValues& values, int bet) {
  const auto pool_gains = values.fit_doubles() ? pool_group_gains : pool_deal_gains;
  const auto& alike = values.tables().groups_by_suitings();
  tbb::enumerable_thread_specific<GainPool> pools;
  std::vector<double> parts(alike.size());
  tbb::parallel_for(std::size_t{0}, alike.size(), [&](std::size_t part) {
    parts[part] = pool_gains(values, alike[part], pools.local());
  });
  for (auto other = pools.begin() + 1; other != pools.end(); ++other) pools.begin()->add(*other);
  const std::vector<Gain> gains = pools.begin()->sorted();

  const auto total =
      static_cast<double>(values.tables().deal_count() * values.tables().denominator());
  double paid = std::accumulate(parts.begin(), parts.end(), 0.0) / kUnitsPerCoin;
  std::int64_t royals = 0;
  std::vector<Step> steps;
  steps.reserve(gains.size() + 1);
  if (gains.front().at != 0) steps.push_back({0, 0, paid / (total * bet)});
  for (const Gain& gain : gains) {
    paid -= gain.at * static_cast<double>(gain.royals);
    royals += gain.royals;
    steps.push_back({gain.at, static_cast<double>(royals) / total, paid / (total * bet)});
  }
  return {std::move(steps), bet};
}

}  // namespace explorer::video_poker
