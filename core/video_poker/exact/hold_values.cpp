#include "core/video_poker/exact/hold_values.hpp"

#include <algorithm>
#include <cmath>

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

template <typename Step>
void unrolled(Step step) {
  [&]<Hold... Holds>(std::integer_sequence<Hold, Holds...>) {
    (step(std::integral_constant<Hold, Holds>()), ...);
  }(std::make_integer_sequence<Hold, kHoldCount>());
}

// Turns sums over hands with card `Bit` allowed into sums with it left out, unless it is held.
template <Hold Bit>
void exclude_discard(HoldBases& sums) {
  unrolled([&](auto hold) {
    if constexpr ((decltype(hold)::value & Bit) == 0) sums[hold] -= sums[hold + Bit];
  });
}

}  // namespace

double crossing(const HoldLine& flatter, const HoldLine& steeper) {
  // One division of two exact integers rounds as reading the same number from text does, so a
  // strategy value that lands on a tie compares equal.
  return static_cast<double>(flatter.base - steeper.base) /
         (static_cast<double>(steeper.royals - flatter.royals) * HoldValues::kUnitsPerCoin);
}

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
  // Unrolled in full, so that the sums stay in registers between the steps.
  unrolled([&](auto hold) { sums[hold] = pay_sums_[deal.tallies[hold]]; });
  exclude_discard<1>(sums);
  exclude_discard<2>(sums);
  exclude_discard<4>(sums);
  exclude_discard<8>(sums);
  exclude_discard<16>(sums);
  unrolled([&](auto hold) { sums[hold] *= tables_->draw_weight(hold); });
  return sums;
}

double HoldValues::ev(const HoldLine& line, double royal) const {
  return (static_cast<double>(line.base) / kUnitsPerCoin +
          static_cast<double>(line.royals) * royal) /
         static_cast<double>(tables_->denominator());
}

Envelope HoldValues::envelope(const Deal& deal, const HoldBases& bases) const {
  // Start from the highest base as if it had no royals. If it has, it overtakes itself at once.
  std::array<std::int64_t, 4> highest{};
  unrolled([&](auto hold) { highest[hold % 4] = std::max(highest[hold % 4], bases[hold]); });
  Envelope envelope;
  Envelope::Piece piece{0, {.base = std::ranges::max(highest)}};
  for (;;) {
    // The next piece is the steeper line that crosses first, the steepest if several do.
    std::optional<Envelope::Piece> next;
    for (int i = 0; i < deal.royal_hold_count; ++i) {
      const auto [hold, royals] = deal.royal_holds[i];
      const HoldLine steeper{hold, bases[hold], royals * tables_->draw_weight(hold)};
      if (steeper.royals <= piece.line.royals) continue;
      const double from = crossing(piece.line, steeper);
      if (!next || from < next->from || (from == next->from && steeper.royals > next->line.royals))
        next = {from, steeper};
    }
    if (!next || next->from > piece.from) envelope.pieces[envelope.size++] = piece;
    if (!next) return envelope;
    piece = {std::max(piece.from, next->from), next->line};
  }
}

double HoldValues::mean_square(const Deal& deal, Hold hold) const {
  double sum = 0;
  visit_supersets(
      hold, [&](Hold superset, int sign) { sum += sign * square_sums_[deal.tallies[superset]]; });
  return sum * static_cast<double>(tables_->draw_weight(hold));
}

Hold HoldValues::steadiest(const Deal& deal, const HoldBases& bases, const HoldLine& line) const {
  std::optional<Hold> best;
  for (Hold hold = kHoldCount; hold-- > 0;) {
    if (bases[hold] != line.base || this->line(deal, bases, hold).royals != line.royals) continue;
    if (!best || mean_square(deal, hold) < mean_square(deal, *best)) best = hold;
  }
  return best.value_or(line.hold);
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
