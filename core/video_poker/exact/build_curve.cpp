#include "core/video_poker/exact/build_curve.hpp"

#include <hwy/cache_control.h>
#include <tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <boost/sort/spreadsort/integer_sort.hpp>
#include <numeric>
#include <utility>

#include "core/video_poker/exact/deal_chunks.hpp"
#include "core/video_poker/exact/group_values.hpp"

namespace explorer::video_poker {
namespace {

// The royals that all deals together gain at one strategy value. What they lose there follows,
// since the old hold and the new are worth the same.
struct Gain {
  std::uint64_t at = 0;  // The bits of a double of 0 or more, which sort as it does.
  std::int64_t royals = 0;

  bool operator<(const Gain& other) const { return at < other.at; }
};

// Most deals share their thresholds with others, so gains are pooled by threshold before they are
// sorted. This is a flat table because std::unordered_map took most of the time of a pay edit.
class GainPool {
 public:
  GainPool() : slots_(1U << 16U) {}

  // The table is larger than a cache, so a gain's slot is fetched while later deals are valued.
  void add_soon(const Gain& gain) {
    hwy::Prefetch(&slots_[hash(gain) & (slots_.size() - 1)]);
    const Gain due = std::exchange(waiting_[next_++ % waiting_.size()], gain);
    if (due.royals != 0) add(due);
  }

  void add(const Gain& gain) {
    if (2 * used_ >= slots_.size()) grow();
    for (std::size_t probe = hash(gain);; ++probe) {
      Gain& slot = slots_[probe & (slots_.size() - 1)];
      if (slot.royals != 0 && slot.at != gain.at) continue;
      used_ += slot.royals == 0 ? 1 : 0;
      slot = {gain.at, slot.royals + gain.royals};
      return;
    }
  }

  std::vector<Gain> take() {
    for (std::size_t count = 0; count < waiting_.size(); ++count) add_soon({});
    std::erase_if(slots_, [](const Gain& slot) { return slot.royals == 0; });
    return std::move(slots_);
  }

 private:
  static std::size_t hash(const Gain& gain) { return gain.at * 0x9E3779B97F4A7C15U >> 40U; }

  void grow() {
    used_ = 0;
    for (const Gain& gain : std::exchange(slots_, std::vector<Gain>(2 * slots_.size()))) {
      if (gain.royals != 0) add(gain);
    }
  }

  std::vector<Gain> slots_;
  std::size_t used_ = 0;
  std::array<Gain, 16> waiting_;
  std::size_t next_ = 0;
};

// Returns the sum of the deals' highest bases.
double pool_gains(const HoldValues& values, std::span<const DealGroup> groups, GainPool& pool) {
  double bases = 0;
  for (const DealGroup& group : groups) {
    const GroupValues valued(values, group);
    for (const Suiting& suiting : group.suitings->all) {
      const Envelope envelope = valued.envelope(suiting);
      const auto from = envelope.thresholds();
      bases += suiting.copies * static_cast<double>(envelope.line(0).base);
      for (int index = 1; index < envelope.size(); ++index) {
        const std::int64_t added = envelope.line(index).royals - envelope.line(index - 1).royals;
        pool.add_soon({std::bit_cast<std::uint64_t>(from[index]), suiting.copies * added});
      }
    }
  }
  return bases;
}

// Rising, and each threshold once.
std::vector<Gain> sorted_gains(tbb::enumerable_thread_specific<GainPool>& pools) {
  GainPool& all = *pools.begin();
  for (auto pool = pools.begin() + 1; pool != pools.end(); ++pool) {
    for (const Gain& gain : pool->take()) all.add(gain);
  }
  std::vector<Gain> gains = all.take();
  boost::sort::spreadsort::integer_sort(
      gains.begin(), gains.end(), [](const Gain& gain, unsigned bits) { return gain.at >> bits; });
  return gains;
}

}  // namespace

Curve build_curve(const HoldValues& values, int bet) {
  // A pool has whole numbers only, so it does not matter which thread adds what.
  tbb::enumerable_thread_specific<GainPool> pools;
  const std::vector<double> parts = map_deal_chunks(
      values.tables(), [&](auto groups) { return pool_gains(values, groups, pools.local()); });
  const std::vector<Gain> gains = sorted_gains(pools);

  const auto total =
      static_cast<double>(values.tables().deal_count() * values.tables().denominator());
  double paid = std::accumulate(parts.begin(), parts.end(), 0.0) / kUnitsPerCoin;
  std::int64_t royals = 0;
  std::vector<Step> steps;
  steps.reserve(gains.size() + 1);
  if (gains.front().at != 0) steps.push_back({0, 0, paid / (total * bet)});
  for (const Gain& gain : gains) {
    const auto from = std::bit_cast<double>(gain.at);
    paid -= from * static_cast<double>(gain.royals);
    royals += gain.royals;
    steps.push_back({from, static_cast<double>(royals) / total, paid / (total * bet)});
  }
  return {std::move(steps), bet};
}

}  // namespace explorer::video_poker
