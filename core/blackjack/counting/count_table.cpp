#include <algorithm>
#include <cmath>

#include "core/blackjack/counting/counting.hpp"
#include "core/common/try.hpp"

namespace explorer::blackjack {
namespace {

// Where a gain that goes from `before` to `after` between two counts passes zero.
double zero_between(const CountPoint& low, const CountPoint& high, double before, double after) {
  const double share = after > before ? std::clamp(-before / (after - before), 0.0, 1.0) : 0.5;
  return low.exact_count + share * (high.exact_count - low.exact_count);
}

// Whole cards make the shoes a little uneven, so a close play can flip back and forth. Flips that
// undo each other are dropped.
std::vector<PlayChange> changes_of(const std::vector<CountPoint>& points, Row row, Value upcard) {
  std::vector<PlayChange> changes;
  for (std::size_t at = 1; at < points.size(); ++at) {
    const GridCell* low = find_cell(points[at - 1].grid[upcard], row);
    const GridCell* high = find_cell(points[at].grid[upcard], row);
    if (low == nullptr || high == nullptr) continue;
    const Action below = low->decision.best();
    const Action above = high->decision.best();
    if (below == above) continue;
    if (!changes.empty() && changes.back().below == above && changes.back().above == below) {
      changes.pop_back();
    } else {
      changes.push_back({row, upcard, below, above,
                         zero_between(points[at - 1], points[at], -low->decision.cost(above),
                                      high->decision.cost(below))});
    }
  }
  // A pair that is not split plays as its total, which has its own row.
  std::erase_if(changes, [](const PlayChange& change) {
    return change.row.kind == Row::Kind::pair && change.below != Action::split &&
           change.above != Action::split;
  });
  return changes;
}

std::optional<double> insurance_index(const std::vector<CountPoint>& points) {
  for (std::size_t at = 1; at < points.size(); ++at) {
    const auto before = points[at - 1].insurance_ev;
    const auto after = points[at].insurance_ev;
    if (before && after && *before <= 0 && *after > 0)
      return zero_between(points[at - 1], points[at], *before, *after);
  }
  return std::nullopt;
}

}  // namespace

Result<CountTable> count_table(const Rules& rules, const Shoe& shoe, const Tags& tags,
                               std::stop_token stop) {
  if (shoe.infinite)
    return fail("decks",
                Message("count-infinite",
                        "No card changes an infinite deck. Choose a number of decks to count."));
  if (!is_balanced(tags)) {
    return fail("count",
                Message("unbalanced",
                        "A true count needs balanced tags, but these add up to %1 over a deck.")
                    .with(-true_count(tags, Shoe::of_decks(1))));
  }
  const int decks = std::clamp((shoe.size() + 26) / 52, 1, Shoe::kMostDecks);
  EXPLORER_CHECK(validate(rules, Shoe::of_decks(decks)));
  CountTable table;
  for (int count = -kMostTrueCount; count <= kMostTrueCount; ++count) {
    const Shoe typical = representative_shoe(tags, decks, count);
    const auto analysis = analyze(rules, typical, stop);
    if (stop.stop_requested()) return cancelled();
    if (!analysis || std::abs(true_count(tags, typical) - count) > 1) continue;
    const auto insurance = analysis->insurance_ev();
    table.points.push_back({count, true_count(tags, typical), typical, analysis->overall_ev(),
                            insurance ? std::optional(*insurance) : std::nullopt,
                            strategy_grid(*analysis)});
  }
  if (table.points.empty())
    return fail("count",
                Message("no-count-shoes",
                        "No playable shoe has a true count near a whole number with these tags."));
  for (const Row row : grid_rows(rules)) {
    for (const Value upcard : kValues)
      std::ranges::copy(changes_of(table.points, row, upcard), std::back_inserter(table.changes));
  }
  std::ranges::stable_sort(table.changes, {},
                           [](const PlayChange& change) { return std::abs(change.index); });
  table.insurance_index = insurance_index(table.points);
  return table;
}

}  // namespace explorer::blackjack
