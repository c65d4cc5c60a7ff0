#pragma once

// What every hold of every deal can draw to, whatever the lines pay.
//
// For each set of up to four cards we tally the five-card hands that contain it. The hands that a
// hold can draw to contain the hold and none of the discards, which is an alternating sum of the
// tallies of the hold's supersets within the deal.

#include <cstdint>
#include <span>
#include <vector>

#include "core/video_poker/exact/matching.hpp"
#include "core/video_poker/exact/subsets.hpp"

namespace explorer::video_poker {

struct Deal {
  // The tally of each subset. The last entry is the dealt hand's own.
  std::array<SubsetClass, kHoldCount> tallies{};
  FiveCards cards;
  std::uint8_t copies = 0;

  // A royal can only come from holding all of a suit's royal cards and nothing else, or from
  // holding nothing when some suit has lost none. `royals` counts the draws that make one.
  struct RoyalHold {
    std::uint8_t hold;
    std::uint8_t royals;
  };
  std::uint8_t royal_hold_count = 0;
  std::array<RoyalHold, kSuitCount> royal_holds{};

  int royals(Hold hold) const {
    for (int i = 0; i < royal_hold_count; ++i) {
      if (royal_holds[i].hold == hold) return royal_holds[i].royals;
    }
    return 0;
  }
};

// Calls `visit(superset, sign)` for each term of a hold's alternating sum.
template <typename Visitor>
void visit_supersets(Hold hold, Visitor visit) {
  for (Hold superset = hold; superset < kHoldCount; superset = (superset + 1) | hold) {
    visit(superset, kHoldSize[superset ^ hold] % 2 == 0 ? 1 : -1);
  }
}

class DrawTables {
 public:
  explicit DrawTables(const Game& game);

  // Whether these tables serve a game: only its pays may differ.
  bool fit(const Game& game) const;

  const std::vector<Deal>& deals() const { return deals_; }
  const SubsetClasses& classes() const { return classes_; }
  Deal make_deal(const FiveCards& rising_cards) const;

  // Hands that match the same lines are one outcome, since no pay table can tell them apart.
  const std::vector<LineSet>& outcomes() const { return outcomes_; }
  std::size_t tally_count() const { return classes_.all().size() + outcomes_.size(); }
  std::span<const std::int32_t> tally(std::size_t index) const {
    return {&tallies_[index * outcomes_.size()], outcomes_.size()};
  }

  // Chances are whole numbers out of `denominator`, the least common multiple of the numbers of
  // possible draws. One draw to a hold has `draw_weight` of them.
  std::int64_t denominator() const { return denominator_; }
  std::int64_t draw_weight(Hold hold) const { return draw_weights_[hold]; }
  std::int64_t deal_count() const { return kChoose[game_.deck.size()][5]; }

 private:
  void find_outcomes(const std::vector<Representative>& hands);
  void count_tallies();
  int shape_number(std::span<const Card> rising_cards) const;

  Game game_;
  SubsetClasses classes_;
  std::vector<LineSet> outcomes_;
  std::vector<std::uint16_t> outcome_by_shape_;
  std::vector<std::int32_t> tallies_;
  std::vector<Deal> deals_;
  std::int64_t denominator_ = 1;
  std::array<std::int64_t, kHoldCount> draw_weights_{};
};

}  // namespace explorer::video_poker
