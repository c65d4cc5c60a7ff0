#include "core/video_poker/exact/gain_pool.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <utility>

namespace explorer::video_poker {

inline std::size_t GainPool::slot_of(double at) const {
  return std::bit_cast<std::uint64_t>(at) * 0x9E3779B97F4A7C15U >> 40U & (slots_.size() - 1);
}

inline void GainPool::insert(const Gain& gain) {
  for (std::size_t probe = slot_of(gain.at);; probe = (probe + 1) & (slots_.size() - 1)) {
    Gain& slot = slots_[probe];
    if (slot.at != gain.at && slot.royals != 0) continue;
    used_ += slot.royals == 0 ? 1 : 0;
    slot = {gain.at, slot.royals + gain.royals};
    return;
  }
}

void GainPool::make_room(std::size_t more) {
  constexpr std::size_t kLeastSlots = 1U << 16U;
  if (3 * (used_ + more) < 2 * slots_.size()) return;
  const std::size_t size = std::max(kLeastSlots, std::bit_ceil(2 * (used_ + more)));
  used_ = 0;
  for (const Gain& gain : std::exchange(slots_, std::vector<Gain>(size))) {
    if (gain.royals != 0) insert(gain);
  }
}

void GainPool::add(const Gain& gain) {
  make_room(1);
  insert(gain);
}

void GainPool::add(std::span<const double> thresholds, const double* royals) {
  make_room(thresholds.size());
  // The table is larger than a cache.
  for (const double at : thresholds) hwy::Prefetch(&slots_[slot_of(at)]);
  for (const double at : thresholds) insert({at, static_cast<std::int64_t>(*royals++)});
}

void GainPool::add(const GainPool& other) {
  for (const Gain& gain : other.slots_) {
    if (gain.royals != 0) add(gain);
  }
}

std::vector<Gain> GainPool::sorted() const {
  std::vector<Gain> gains(used_ + 1);
  // Both without a branch, which would go either way at random.
  for (auto end = gains.begin(); const Gain& slot : slots_) {
    *end = slot;
    end += slot.royals != 0 ? 1 : 0;
  }
  gains.pop_back();
  boost::sort::pdqsort_branchless(
      gains.begin(), gains.end(),
      [](const Gain& first, const Gain& second) { return first.at < second.at; });
  return gains;
}

}  // namespace explorer::video_poker
