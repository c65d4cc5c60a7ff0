#pragma once

// The envelopes of all the deals that have the same ranks, without valuing each deal's 32 holds.
//
// A hold's base is what it would be if no hand were a flush, which the ranks alone decide, plus
// what flushes add, which only the dealt cards of the flush's suit decide. So each part of the
// ranks that can be one suit is valued once, and a deal only takes the best of its four parts.

#include "core/video_poker/exact/hold_values.hpp"

namespace explorer::video_poker {

class GroupValues {
 public:
  GroupValues(const HoldValues& values, const DealGroup& group);

  Envelope envelope(const Suiting& suiting) const;

 private:
  struct Part {
    std::int64_t highest;     // Of the holds within it, with any of the wild cards.
    std::int64_t royal_base;  // Of holding its royal cards.
    HoldBases added;          // By its flushes, to each hold of nothing but wild cards.
  };

  template <std::size_t Holds>
  void value_part(Hold cards, const HoldBases& flush_sums);

  const HoldValues& values_;
  const DealGroup& group_;
  Hold wilds_;
  HoldBases mixed_;
  Hold best_mixed_ = 0;  // Of the holds that can have two suits, if there are any.
  std::array<Part, kHoldCount> parts_;
};

}  // namespace explorer::video_poker
