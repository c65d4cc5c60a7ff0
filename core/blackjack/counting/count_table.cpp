#include "core/blackjack/counting/count_table.hpp"

#include <tbb/parallel_for_each.h>
#include <tbb/parallel_invoke.h>

#include <cmath>

#include "core/blackjack/counting/crossings.hpp"
#include "core/blackjack/counting/depths.hpp"
#include "core/common/try.hpp"

namespace explorer::blackjack {
namespace {

CountedTable in_whole_decks(CountedTable table) {
  const int size = table.setup.shoe.size();
  table.setup.shoe =
      Shoe::of_decks(std::clamp((size + kCardsInDeck / 2) / kCardsInDeck, 1, Shoe::kMostDecks));
  table.penetration = std::clamp(table.penetration * table.setup.shoe.size() / size, 1,
                                 deepest_penetration(table.setup.shoe));
  return table;
}

CountCurve edge_curve(const CountedTable& table, const PerValue<UpcardCurves>& curves) {
  const Counter counter(table.tags);
  const Shoe& shoe = table.setup.shoe;
  CountCurve::Samples by_card{};
  CountCurve::Samples best{};
  for (std::size_t at = 0; const double richness : CountCurve::kRichnesses) {
    const Stock mean = mean_stock(counter, shoe, richness);
    for (const Value upcard : kValues) {
      const double after = (richness * shoe.size() + counter.poorness(upcard)) / (shoe.size() - 1);
      by_card[at] += mean.counts[upcard] / mean.size * curves[upcard].ev.by_card(after);
      best[at] += mean.counts[upcard] / mean.size * curves[upcard].ev.at(after, 0);
    }
    ++at;
  }
  return {by_card, best};
}

// All but their edges. A true count is given from -10 to +10 whatever the tags.
std::vector<CountPoint> count_points(const CountedTable& table) {
  constexpr int kMostPoints = 100;
  const Counter counter(table.tags);
  const Shoe& full = table.setup.shoe;
  const CountRange range =
      counter.is_balanced() ? CountRange{-10, 10} : counter.usual_counts(full.size());
  const Depths depths(table);
  std::vector<CountPoint> points;
  for (int count = range.lowest; count <= range.highest; count += 1 + range.size() / kMostPoints) {
    const Occasion occasion = depths.at(count);
    if (std::abs(occasion.richness) > CountCurve::kRichnesses.back()) continue;
    const double unseen = counter.is_balanced() ? full.size() / 2.0 : occasion.unseen;
    const Shoe shoe = typical_shoe(counter, full, count, std::max(0.75 * kCardsInDeck, unseen));
    if (validate(table.setup.rules, shoe))
      points.push_back({count, 0, insurance_ev_at(table, count), shoe, counter.count(shoe)});
  }
  return points;
}

// No letter both surrenders and doubles, or surrenders a pair that it would not split.
Play side_of(Play basic, Action action, bool is_taken) {
  Play play = basic.taking(action, is_taken);
  if (action == Action::surrender && is_taken) play.doubles = false;
  if (play.doubles || play.otherwise == Play::Otherwise::by_total) play.surrenders = false;
  return play;
}

}  // namespace

double CountIndex::gain(const Ramp& ramp) const {
  double sum = 0;
  for (int count = kAllCounts.lowest; const double each : gains) {
    if (each != 0) sum += each * ramp.bet(count);
    ++count;
  }
  return sum;
}

bool CountIndex::is_on(const Strategy& card) const {
  if (!cell) return card.insurance_index == whole;
  return std::ranges::any_of(card.index_plays(*cell), [this](const IndexPlay& play) {
    return play.index == whole && play.decides_surrender() == (action == Action::surrender);
  });
}

const CountIndex* CountTable::insurance() const {
  const auto found =
      std::ranges::find_if(indices, [](const CountIndex& index) { return !index.cell; });
  return found == indices.end() ? nullptr : &*found;
}

bool CountTable::yields_to_surrender(const CountIndex& index) const {
  if (!index.cell || index.action == Action::surrender) return false;
  return basic.play(*index.cell).surrenders ||
         std::ranges::count(indices, index.cell, &CountIndex::cell) > 1;
}

Result<CountTable> count_table(const CountedTable& table, std::stop_token stop) {
  EXPLORER_CHECK(check_countable(table.setup.shoe));
  EXPLORER_CHECK(validate(table.setup.rules, table.setup.shoe));
  CountTable counts{in_whole_decks(table)};
  const CountedTable& decks = counts.table;
  EXPLORER_TRY(const Strategy basic, basic_strategy(decks.setup, stop));
  EXPLORER_TRY(counts.basic,
               decks.setup == table.setup ? basic : basic_strategy(table.setup, stop));

  PerValue<UpcardCurves> curves;
  PerValue<std::vector<CountIndex>> found;
  const auto find_against = [&](Value upcard) {
    curves[upcard] = upcard_curves(decks, basic, upcard, stop);
    found[upcard] = indices_against(decks, basic, upcard, curves[upcard]);
    if (decks.setup.rules.charlie == 0) return;
    // Best play chases a Charlie by the number of cards, which is far from how a counter adapts.
    const Strategy counted =
        with_best_indices(basic, {decks, basic, {}, found[upcard]}, Ramp(), kMostIndices);
    found[upcard] =
        indices_against(decks, basic, upcard, upcard_curves(decks, counted, upcard, stop));
  };
  tbb::parallel_invoke([&] { tbb::parallel_for_each(kValues, find_against); },
                       [&] {
                         counts.points = count_points(decks);
                         if (auto insurance = insurance_index(decks)) counts.indices = {*insurance};
                       });
  if (stop.stop_requested()) return cancelled();

  for (const Value upcard : kUpcards)
    std::ranges::copy(found[upcard], std::back_inserter(counts.indices));
  const CountCurve edge = edge_curve(decks, curves);
  const Depths depths(decks);
  for (CountPoint& point : counts.points) {
    const Occasion occasion = depths.at(point.count);
    point.overall_ev = edge.at(occasion.richness, occasion.variance);
  }
  return counts;
}

std::vector<RankedIndex> ranked_indices(const CountTable& counts, const Ramp& ramp) {
  std::vector<RankedIndex> ranked;
  ranked.reserve(counts.indices.size());
  for (const CountIndex& index : counts.indices) ranked.push_back({&index, index.gain(ramp)});
  std::ranges::stable_sort(ranked, std::greater(), &RankedIndex::gain);
  double sum = 0;
  for (RankedIndex& each : ranked) each.gain_so_far = sum += each.gain;
  for (RankedIndex& each : ranked) each.share_so_far = sum > 0 ? each.gain_so_far / sum : 1;
  return ranked;
}

LearntGain learnt_gain(const std::vector<RankedIndex>& ranked, const Strategy& card) {
  LearntGain gain;
  for (const RankedIndex& each : ranked)
    (each.index->is_on(card) ? gain.learnt : gain.rest) += each.gain;
  return gain;
}

Strategy with_best_indices(const Strategy& card, const CountTable& counts, const Ramp& ramp,
                           int number) {
  std::vector<const CountIndex*> chosen;
  for (const RankedIndex& ranked : ranked_indices(counts, ramp)) {
    if (std::abs(ranked.index->whole) > kMostCount) continue;  // No strategy file holds it.
    const std::optional<CardCell>& cell = ranked.index->cell;
    if (std::ssize(chosen) < number && (!cell || card.play(*cell) == counts.basic.play(*cell)))
      chosen.push_back(ranked.index);
  }
  Strategy strategy = card.without_indices();
  if (!chosen.empty()) strategy.tags = counts.table.tags;
  // Surrender's come first. Where a cell has one, its other index need say nothing of surrender.
  std::ranges::stable_partition(
      chosen, [](const CountIndex* index) { return index->action == Action::surrender; });
  for (const CountIndex* index : chosen) {
    if (!index->cell) {
      strategy.insurance_index = index->whole;
      continue;
    }
    Play play = card.play(*index->cell);
    if (!strategy.index_plays(*index->cell).empty()) play.surrenders = false;
    strategy.add({*index->cell, index->whole, side_of(play, index->action, index->is_taken_above),
                  side_of(play, index->action, !index->is_taken_above)});
  }
  return strategy;
}

}  // namespace explorer::blackjack
