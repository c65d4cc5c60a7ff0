#pragma once

// What every hold of every deal can draw to, whatever the lines pay.
//
// For each set of up to four cards we tally the five-card hands that contain it. The hands that a
// hold can draw to contain the hold and none of the discards, which is an alternating sum of the
// tallies of the hold's supersets within the deal. A tally depends only on the set's ranks and on
// whether it has one suit, so there are a few thousand, and the deals need no table of their own.

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "core/video_poker/exact/matching.hpp"
#include "core/video_poker/exact/suitings.hpp"

namespace explorer::video_poker {

// Twice a bag's number, and one more if its cards have one suit. Those of whole hands follow, one
// for each outcome.
using Tally = std::uint16_t;
inline constexpr int kPartTallies = 2 * RankBag::first_of_size(5);

// All the deals that have the same five ranks.
struct DealGroup {
  RankBag ranks;
  std::array<Tally, kHoldCount> mixed{};  // Each hold's tally if it could make no flush.
  Tally suited_hand = 0;
  const Suitings* suitings = nullptr;

  Tally suited(Hold hold) const {
    return hold == kHoldAll ? suited_hand : static_cast<Tally>(mixed[hold] + 1);
  }
};

struct Deal {
  Deal(const DealGroup& group, const Suiting& suits);

  FiveCards cards() const;  // Rising.
  int copies() const { return suiting.copies; }
  // The draws to a hold that make a royal.
  int royals(Hold hold) const {
    return static_cast<int>(std::ranges::count(suiting.royal_holds, hold));
  }

  RankBag ranks;
  const Suiting& suiting;
  std::array<Tally, kHoldCount> tallies;  // Of each hold.
};

template <typename Visitor>
void visit_deals(std::span<const DealGroup> groups, Visitor visit) {
  for (const DealGroup& group : groups) {
    for (const Suiting& suiting : group.suitings->all) visit(Deal(group, suiting));
  }
}

// Calls `visit(superset, sign)` for each term of a hold's alternating sum.
template <typename Visitor>
void visit_supersets(Hold hold, Visitor visit) {
  for (Hold superset = hold; superset < kHoldCount; superset = (superset + 1) | hold) {
    visit(superset, kHoldSize[superset ^ hold] % 2 == 0 ? 1 : -1);
  }
}

using DrawWeights = std::array<double, kHoldCount>;

class DrawTables {
 public:
  explicit DrawTables(const Game& game);
  DrawTables(const DrawTables&) = delete;  // The groups point into it.
  DrawTables& operator=(const DrawTables&) = delete;

  // Whether these tables serve a game: only its pays may differ.
  bool fit(const Game& game) const;

  std::span<const DealGroup> groups() const { return groups_; }
  const std::vector<std::vector<const DealGroup*>>& groups_by_suitings() const { return alike_; }
  DealGroup make_group(const RankBag& hand) const;

  // Hands that match the same lines are one outcome, since no pay table can tell them apart.
  const std::vector<LineSet>& outcomes() const { return outcomes_; }
  std::size_t tally_count() const { return kPartTallies + outcomes_.size(); }
  std::span<const std::int32_t> tally(std::size_t index) const {
    return {&tallies_[index * outcomes_.size()], outcomes_.size()};
  }

  // Chances are whole numbers out of `denominator`, the least common multiple of the numbers of
  // possible draws. One draw to a hold has `draw_weight` of them.
  std::int64_t denominator() const { return denominator_; }
  std::int64_t draw_weight(Hold hold) const { return draw_weights_[hold]; }
  DrawWeights draw_weights() const;  // As vector code takes them.
  std::int64_t deal_count() const { return kChoose[game_.deck.size()][5]; }

 private:
  Tally tally_of(int bag, bool suited) const;
  void find_outcomes(std::span<const RankBag> hands);
  void count_tallies(const RankBag& bag);

  Game game_;
  std::vector<LineSet> outcomes_;
  std::vector<Tally> tally_by_shape_;
  std::vector<std::int32_t> tallies_;
  std::map<unsigned, Suitings> suitings_;
  std::vector<DealGroup> groups_;
  std::vector<std::vector<const DealGroup*>> alike_;
  std::int64_t denominator_ = 1;
  std::array<std::int64_t, kHoldCount> draw_weights_{};
};

}  // namespace explorer::video_poker
