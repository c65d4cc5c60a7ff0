#include "core/video_poker/advice/card_swaps.hpp"

#include <algorithm>
#include <numeric>

#include "core/video_poker/advice/card_deals.hpp"

namespace explorer::video_poker {
namespace {

constexpr double kLeastSwapGain = 2e-5;
constexpr std::size_t kMostSwaps = 8;  // In a section, so that the page has room.

struct Difference {
  double loss = 0;
  double royal_chance = 0;
};

// Each situation's lines, by the first offer that fits each. `kind` is then the line.
Situations by_line(const CardDeals& deals, const std::vector<std::vector<int>>& lines) {
  std::vector<int> wanted;
  std::vector<std::pair<int, int>> places(deals.kinds().all().size());
  for (int line = 0; line < std::ssize(lines); ++line) {
    for (const int kind : lines[line]) {
      places[kind] = {line, wanted.size()};
      wanted.push_back(kind);
    }
  }
  Situations situations = deals.situations(wanted);
  for (std::vector<Offer>& offers : situations) {
    std::ranges::sort(offers, {}, [&](const Offer& offer) { return places[offer.kind]; });
    for (Offer& offer : offers) offer.kind = places[offer.kind].first;
    offers.erase(std::ranges::unique(offers, {}, &Offer::kind).begin(), offers.end());
  }
  return situations;
}

// Entry [line][other] is what playing the line would change where the other is played now.
std::vector<std::vector<Difference>> differences(const Situations& situations,
                                                 const std::vector<int>& order) {
  std::vector<int> places(order.size());
  for (int place = 0; place < std::ssize(order); ++place) places[order[place]] = place;
  std::vector all(order.size(), std::vector<Difference>(order.size()));
  for (const std::vector<Offer>& offers : situations) {
    const Offer& played = *std::ranges::min_element(
        offers, {}, [&](const Offer& offer) { return places[offer.kind]; });
    for (const Offer& offer : offers) {
      Difference& difference = all[offer.kind][played.kind];
      difference.loss += offer.loss - played.loss;
      difference.royal_chance += offer.royal_chance - played.royal_chance;
    }
  }
  return all;
}

}  // namespace

std::vector<CardSwap> find_swaps(const CardDeals& deals, const std::vector<std::vector<int>>& lines,
                                 double low, double high) {
  const Situations situations = by_line(deals, lines);
  const int bet = deals.kinds().game().bet;
  std::vector<int> order(lines.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<CardSwap> swaps;
  while (swaps.size() < kMostSwaps) {
    const auto changes = differences(situations, order);
    CardSwap first{.from = high};
    for (std::size_t place = 1; place + 1 < order.size(); ++place) {
      Difference sum;
      for (std::size_t higher = place; higher-- > 0;) {
        sum.loss += changes[order[place]][order[higher]].loss;
        sum.royal_chance += changes[order[place]][order[higher]].royal_chance;
        const double gain = sum.royal_chance * (high - low) / bet - sum.loss;
        const bool is_overdue = sum.loss < -kLeastSwapGain;
        if (gain < kLeastSwapGain || (sum.loss < 0 && !is_overdue)) continue;
        // Of those that pay already, the one that pays most comes first.
        const double from = low + (is_overdue ? sum.loss : sum.loss * bet / sum.royal_chance);
        if (from < first.from)
          first = {from, deals.wilds(), order[place] + 1, order[higher] + 1, gain};
      }
    }
    if (first.line == 0) break;
    std::erase(order, first.line - 1);
    order.insert(std::ranges::find(order, first.above - 1), first.line - 1);
    first.from = std::max(first.from, swaps.empty() ? low : swaps.back().from);
    swaps.push_back(first);
  }
  return swaps;
}

}  // namespace explorer::video_poker
