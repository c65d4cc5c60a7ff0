#pragma once

#include "core/video_poker/exact/draw_tables.hpp"

namespace explorer::video_poker {

// Five cards in any order, as a Deal, whose own holds are of the cards in rising order.
class GivenDeal {
 public:
  GivenDeal(const DrawTables& tables, const Deck& deck, const FiveCards& cards);
  GivenDeal(const GivenDeal&) = delete;  // The deal points into it.
  GivenDeal& operator=(const GivenDeal&) = delete;

  const Deal& deal() const { return deal_; }
  Hold as_given(Hold hold) const;

 private:
  FiveCards given_;
  FiveCards rising_;
  Suiting suiting_;
  Deal deal_;
};

}  // namespace explorer::video_poker
