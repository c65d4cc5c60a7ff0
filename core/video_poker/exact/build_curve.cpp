#include "core/video_poker/exact/build_curve.hpp"

#include <algorithm>
#include <utility>

#include "core/video_poker/exact/deal_chunks.hpp"

namespace explorer::video_poker {
namespace {

// What all deals together gain and lose at one strategy value.
struct Change {
  double at = -1;
  double base = 0;
  std::int64_t royals = 0;
};

// Most deals share their thresholds with others, so changes are pooled by threshold before they
// are sorted. This is a flat table because std::unordered_map took most of the time of a pay edit.
class ChangePool {
 public:
  void add(const Change& change) {
    if (2 * used_ >= slots_.size()) grow();
    const std::uint64_t hash = std::bit_cast<std::uint64_t>(change.at) * 0x9E3779B97F4A7C15U >> 40U;
    for (std::size_t probe = hash;; ++probe) {
      Change& slot = slots_[probe & (slots_.size() - 1)];
      if (slot.at < 0) ++used_;
      if (slot.at >= 0 && slot.at != change.at) continue;
      slot = {change.at, slot.base + change.base, slot.royals + change.royals};
      return;
    }
  }

  std::vector<Change> take() {
    std::erase_if(slots_, [](const Change& slot) { return slot.at < 0; });
    used_ = 0;
    return std::exchange(slots_, {});
  }

 private:
  void grow() {
    const std::size_t size = std::max<std::size_t>(1 << 13, 2 * slots_.size());
    const std::vector<Change> changes = take();
    slots_.resize(size);
    for (const Change& change : changes) add(change);
  }

  std::vector<Change> slots_;
  std::size_t used_ = 0;
};

}  // namespace

Curve build_curve(const HoldValues& values, int bet) {
  const auto parts = map_deal_chunks(values.tables(), [&](std::span<const Deal> deals) {
    ChangePool pool;
    for (const Deal& deal : deals) {
      const Envelope envelope = values.envelope(deal, values.bases(deal));
      HoldLine before;
      for (const auto& [from, line] : std::span(envelope.pieces).first(envelope.size)) {
        pool.add({from, deal.copies * static_cast<double>(line.base - before.base),
                  deal.copies * (line.royals - before.royals)});
        before = line;
      }
    }
    return pool.take();
  });
  ChangePool pool;
  for (const auto& part : parts) {
    for (const Change& change : part) pool.add(change);
  }
  std::vector<Change> changes = pool.take();
  std::ranges::sort(changes, {}, &Change::at);

  const auto total =
      static_cast<double>(values.tables().deal_count() * values.tables().denominator());
  std::vector<Step> steps;
  Change sum;
  for (const Change& change : changes) {
    sum.base += change.base;
    sum.royals += change.royals;
    steps.push_back({change.at, static_cast<double>(sum.royals) / total,
                     sum.base / HoldValues::kUnitsPerCoin / total / bet});
  }
  return {std::move(steps), bet};
}

}  // namespace explorer::video_poker
