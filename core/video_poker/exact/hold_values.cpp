#include "core/video_poker/exact/hold_values.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/common/assert.hpp"

namespace explorer::video_poker {
namespace {

// Of lines that pay alike, the one listed first.
std::size_t best_paying_line(const Game& game, LineSet lines) {
  std::size_t best = game.lines.size();
  for (; lines != 0; lines &= lines - 1) {
    const std::size_t line = std::countr_zero(lines);
    if (best == game.lines.size() || game.pay(game.lines[line]) > game.pay(game.lines[best]))
      best = line;
  }
  return best;
}

// Turns sums over all the hands that contain each hold into sums over those that have none of the
// other cards either. Unrolled in full, so that the sums stay in registers between the steps.
template <Hold Card = 1>
void exclude_discards(HoldBases& sums) {
  [&]<Hold... Each>(std::integer_sequence<Hold, Each...>) {
    (((Each & Card) == 0 ? void(sums[Each] -= sums[Each | Card]) : void()), ...);
  }(std::make_integer_sequence<Hold, kHoldCount>());
  if constexpr (2 * Card < kHoldCount) exclude_discards<2 * Card>(sums);
}

}  // namespace

HoldValues::HoldValues(const Game& game, std::shared_ptr<const DrawTables> tables)
    : tables_(std::move(tables)),
      line_count_(game.lines.size()),
      pay_sums_(tables_->tally_count()),
      square_sums_(tables_->tally_count()) {
  std::vector<std::int64_t> pays;
  for (const LineSet lines : tables_->outcomes()) {
    const std::size_t line = paid_lines_.emplace_back(best_paying_line(game, lines));
    pays.push_back(line == 0 || line == line_count_
                       ? 0
                       : std::llround(game.pay(game.lines[line]) * kUnitsPerCoin));
  }
  fit_doubles_ = std::ranges::max(pays) * tables_->denominator() < std::int64_t{1} << 52U;
  for (std::size_t index = 0; index < pay_sums_.size(); ++index) {
    const auto counts = tables_->tally(index);
    for (std::size_t outcome = 0; outcome < pays.size(); ++outcome) {
      const std::int64_t paid = counts[outcome] * pays[outcome];
      pay_sums_[index] += paid;
      square_sums_[index] += static_cast<double>(paid) * static_cast<double>(pays[outcome]) /
                             (kUnitsPerCoin * kUnitsPerCoin);
    }
  }
}

HoldBases HoldValues::bases(const Deal& deal) const {
  HoldBases sums;
  for (Hold hold = 0; hold < kHoldCount; ++hold) sums[hold] = pay_sums_[deal.tallies[hold]];
  exclude_discards(sums);
  for (Hold hold = 0; hold < kHoldCount; ++hold) sums[hold] *= tables_->draw_weight(hold);
  return sums;
}

double HoldValues::ev(const HoldLine& line, double royal) const {
  return (static_cast<double>(line.base) / kUnitsPerCoin +
          static_cast<double>(line.royals) * royal) /
         static_cast<double>(tables_->denominator());
}

Envelope HoldValues::envelope(const Deal& deal, const HoldBases& bases) const {
  std::int64_t highest = 0;
  for (const std::int64_t base : bases) highest = std::max(highest, base);
  Envelope envelope(highest);
  for (const Hold hold : deal.suiting.royal_holds) envelope.add(line(deal, bases, hold));
  return envelope;
}

Hold HoldValues::best(const Deal& deal, const HoldBases& bases, double strategy_royal) const {
  return steadiest(deal, bases, envelope(deal, bases).at(strategy_royal));
}

double HoldValues::mean_square(const Deal& deal, Hold hold) const {
  double sum = 0;
  visit_supersets(
      hold, [&](Hold superset, int sign) { sum += sign * square_sums_[deal.tallies[superset]]; });
  return sum * static_cast<double>(tables_->draw_weight(hold));
}

Hold HoldValues::steadiest(const Deal& deal, const HoldBases& bases, const HoldLine& line) const {
  std::uint32_t candidates = 0;
  if (line.royals > 0) {
    for (const Hold hold : deal.suiting.royal_holds) candidates |= 1U << hold;
  } else {
    for (Hold hold = 0; hold < kHoldCount; ++hold)
      candidates |= (bases[hold] == line.base ? 1U : 0U) << hold;
  }
  std::optional<Hold> best;
  for (; candidates != 0; candidates &= candidates - 1) {
    const Hold hold = std::countr_zero(candidates);
    if (this->line(deal, bases, hold) != line) continue;
    if (!best || mean_square(deal, hold) <= mean_square(deal, *best)) best = hold;
  }
  EXPLORER_ASSERT(best.has_value());
  return *best;
}

std::vector<std::int64_t> HoldValues::draw_counts(const Deal& deal, Hold hold) const {
  std::vector<std::int64_t> counts(line_count_ + 1);
  visit_supersets(hold, [&](Hold superset, int sign) {
    const auto tally = tables_->tally(deal.tallies[superset]);
    for (std::size_t outcome = 0; outcome < tally.size(); ++outcome)
      counts[paid_line(outcome)] += sign * tally[outcome];
  });
  return counts;
}

}  // namespace explorer::video_poker
