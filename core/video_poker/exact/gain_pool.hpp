#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace explorer::video_poker {

// The royals that all deals together gain at one strategy value, times the denominator. What they
// lose there follows, since the old hold and the new are worth the same.
struct Gain {
  double at = 0;
  std::int64_t royals = 0;
};

// Most deals share their thresholds with others, so gains are pooled by threshold before they are
// sorted. This is a flat table because std::unordered_map took most of the time of a pay edit.
// Its sums are whole numbers, so their order does not matter.
class GainPool {
 public:
  void add(const Gain& gain);  // Of some royals.
  void add(std::span<const double> thresholds, const double* royals);
  void add(const GainPool& other);

  std::vector<Gain> sorted() const;

 private:
  std::size_t slot_of(double at) const;
  void make_room(std::size_t more);
  void insert(const Gain& gain);

  std::vector<Gain> slots_;
  std::size_t used_ = 0;
};

}  // namespace explorer::video_poker
