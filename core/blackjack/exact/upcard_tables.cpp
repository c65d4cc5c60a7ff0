#include "core/blackjack/exact/upcard_tables.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "core/common/assert.hpp"

namespace explorer::blackjack {
namespace {

// Of these two cards in either order, once the upcard is out.
double first_deal_chance(const Shoe& shoe, Value low, Value high) {
  if (shoe.counts[low] == 0) return 0;
  const Shoe rest = shoe.infinite ? shoe : shoe.without(low);
  return (low == high ? 1.0 : 2.0) * shoe.counts[low] / shoe.size() * rest.counts[high] /
         rest.size();
}

double first_deal_ev(const Analysis& analysis, const Hand& hand, Value upcard) {
  if (const auto decision = analysis.decide(hand, upcard))
    return *std::ranges::max(decision->unpeeked.items);
  // Every card left gives the dealer blackjack.
  if (hand.is_blackjack()) return 0;
  return analysis.rules().surrender == Surrender::early ? -0.5 : -1;
}

}  // namespace

EdgeTable edge_table(const Analysis& analysis) {
  const Shoe& shoe = analysis.shoe();
  EdgeTable table;
  std::map<Row, EdgePart> rows;
  for (const Value upcard : kValues) {
    if (!analysis.check_upcard(upcard)) continue;
    table.upcard_chances[upcard] = 1.0 * shoe.counts[upcard] / shoe.size();
    const Shoe rest = shoe.infinite ? shoe : shoe.without(upcard);
    for (const Value high : kValues) {
      for (const Value low : std::span(kValues).first(points(high))) {
        const double chance = table.upcard_chances[upcard] * first_deal_chance(rest, low, high);
        if (chance == 0) continue;
        const double part = chance * first_deal_ev(analysis, {low, high}, upcard);
        EdgePart& row = rows[row_of({low, high}, analysis.rules())];
        row.chance += chance;
        row.parts[upcard] += part;
        row.total += part;
        table.upcard_totals[upcard] += part;
      }
    }
    EXPLORER_ASSERT(std::abs(table.upcard_totals[upcard] -
                             table.upcard_chances[upcard] * analysis.upcard_ev(upcard)) < 1e-9);
  }
  for (const Row row : grid_rows(analysis.rules())) {
    if (rows.contains(row)) table.rows.emplace_back(rows[row]).row = row;
  }
  return table;
}

}  // namespace explorer::blackjack
