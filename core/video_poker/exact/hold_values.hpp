#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "core/video_poker/exact/draw_tables.hpp"
#include "core/video_poker/exact/envelope.hpp"

namespace explorer::video_poker {

using HoldBases = std::array<std::int64_t, kHoldCount>;

// Turns sums over all the hands that contain each hold into sums over those that have none of the
// other cards either. Unrolled in full, so that the sums stay in registers between the steps.
template <std::size_t Holds, Hold Card = 1>
void exclude_discards(std::array<std::int64_t, Holds>& sums) {
  if constexpr (Card < Holds) {
    [&]<Hold... Each>(std::integer_sequence<Hold, Each...>) {
      (((Each & Card) == 0 ? void(sums[Each] -= sums[Each | Card]) : void()), ...);
    }(std::make_integer_sequence<Hold, Holds>());
    exclude_discards<Holds, 2 * Card>(sums);
  }
}

// `base_of(place)` is the base of the suiting's royal hold in that place.
template <typename Bases>
Envelope make_envelope(const DrawTables& tables, const Suiting& suiting, std::int64_t highest,
                       std::int64_t discarding_all, Bases base_of) {
  Envelope envelope(highest);
  int place = suiting.suits_without_royal_cards;
  if (place > 0) envelope.add({discarding_all, place * tables.draw_weight(0)});
  while (place < kSuitCount) {
    HoldLine line{base_of(place), tables.draw_weight(suiting.royal_holds[place])};
    while (++place < kSuitCount && tables.draw_weight(suiting.royal_holds[place]) == line.royals)
      line.base = std::max(line.base, base_of(place));
    envelope.add(line);
  }
  return envelope;
}

// Draw tables with a pay table applied. Nothing here depends on what the royal pays.
class HoldValues {
 public:
  HoldValues(const Game& game, std::shared_ptr<const DrawTables> tables);

  const DrawTables& tables() const { return *tables_; }
  const std::shared_ptr<const DrawTables>& shared_tables() const { return tables_; }

  std::int64_t pay_sum(Tally tally) const { return pay_sums_[tally]; }
  HoldBases bases(const std::array<Tally, kHoldCount>& tallies) const;
  HoldBases bases(const Deal& deal) const { return bases(deal.tallies); }
  HoldLine line(const Deal& deal, const HoldBases& bases, Hold hold) const {
    return {bases[hold], deal.royals(hold) * tables_->draw_weight(hold)};
  }
  double ev(const HoldLine& line, double royal) const;

  Envelope envelope(const Deal& deal, const HoldBases& bases) const;

  // Of the holds with this line, the one with the least variance.
  Hold steadiest(const Deal& deal, const HoldBases& bases, const HoldLine& line) const;

  // The best hold with the royal at this value.
  Hold best(const Deal& deal, const HoldBases& bases, double strategy_royal) const;

  // The pay line that an outcome is paid on; one past the last for nothing.
  std::size_t paid_line(std::size_t outcome) const { return paid_lines_[outcome]; }

  std::size_t dealt_line(const Deal& deal) const {
    return paid_line(deal.tallies[kHoldAll] - kPartTallies);
  }

  // How many draws end on each pay line, and last on nothing.
  std::vector<std::int64_t> draw_counts(const Deal& deal, Hold hold) const;

 private:
  double mean_square(const Deal& deal, Hold hold) const;

  std::shared_ptr<const DrawTables> tables_;
  std::size_t line_count_;
  std::vector<std::size_t> paid_lines_;
  std::vector<std::int64_t> pay_sums_;  // By tally.
  std::vector<double> square_sums_;
};

}  // namespace explorer::video_poker
