#include "core/video_poker/exact/draw_tables.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <numeric>

namespace explorer::video_poker {
namespace {

// Calls `visit` on the set with each other card of the deck added, still in rising order.
template <typename Visitor>
void visit_extensions(const Representative& set, int deck_size, Visitor visit) {
  FiveCards longer;
  std::ranges::copy(set.span(), longer.begin() + 1);
  for (int index = 0, gap = 0; index < deck_size; ++index) {
    longer[gap] = Card(index);
    if (gap < set.size && set.cards[gap].index() == index) {
      ++gap;
    } else {
      visit(std::span<const Card>(longer.data(), set.size + 1));
    }
  }
}

void find_royal_holds(Deal& deal) {
  std::array<std::uint8_t, kSuitCount> holds{};
  for (std::size_t i = 0; i < deal.cards.size(); ++i) {
    const Card card = deal.cards[i];
    if (!card.is_joker() && card.rank() >= Rank::ten)
      holds[index_of(card.suit())] |= static_cast<std::uint8_t>(1U << i);
  }
  for (const std::uint8_t hold : holds) {
    if (hold != 0) deal.royal_holds[deal.royal_hold_count++] = {hold, 1};
  }
  const auto untouched_suits = static_cast<std::uint8_t>(kSuitCount - deal.royal_hold_count);
  if (untouched_suits > 0) deal.royal_holds[deal.royal_hold_count++] = {0, untouched_suits};
}

}  // namespace

DrawTables::DrawTables(const Game& game) : game_(game), classes_(game.deck.jokers) {
  const auto& draws = kChoose[game.deck.size() - 5];
  for (const int count : draws) denominator_ = std::lcm(denominator_, count);
  for (Hold hold = 0; hold < kHoldCount; ++hold)
    draw_weights_[hold] = denominator_ / draws[5 - kHoldSize[hold]];

  const std::vector<Representative> hands = representatives(5, game.deck.jokers);
  find_outcomes(hands);
  count_tallies();
  deals_.resize(hands.size());
  tbb::parallel_for(std::size_t{0}, hands.size(), [&](std::size_t i) {
    deals_[i] = make_deal(hands[i].cards);
    deals_[i].copies = hands[i].copies;
  });
}

bool DrawTables::fit(const Game& game) const {
  return game.deck == game_.deck &&
         std::ranges::equal(game.lines, game_.lines, {}, &PayLine::condition, &PayLine::condition);
}

// Numbers the multiset of ranks, jokers as a rank of their own, and whether the hand is suited.
int DrawTables::shape_number(std::span<const Card> rising_cards) const {
  int number = 0;
  unsigned suits = 0;
  for (std::size_t i = 0; i < rising_cards.size(); ++i) {
    const Card card = rising_cards[i];
    number += kChoose[card.index() / kSuitCount + i][i + 1];
    suits |= (game_.deck.is_wild(card) ? 0U : 1U) << index_of(card.suit());
  }
  return 2 * number + ((suits & (suits - 1)) == 0 ? 1 : 0);
}

void DrawTables::find_outcomes(const std::vector<Representative>& hands) {
  constexpr std::uint16_t kUnseen = 0xFFFF;
  outcome_by_shape_.assign(2 * kChoose[kRankCount + 5][5], kUnseen);
  for (const Representative& hand : hands) {
    std::uint16_t& outcome = outcome_by_shape_[shape_number(hand.cards)];
    if (outcome != kUnseen) continue;
    const LineSet lines = matching_lines(game_, Shape(game_.deck, hand.cards));
    outcome = static_cast<std::uint16_t>(std::ranges::find(outcomes_, lines) - outcomes_.begin());
    if (outcome == outcomes_.size()) outcomes_.push_back(lines);
  }
}

void DrawTables::count_tallies() {
  const std::size_t width = outcomes_.size();
  const std::vector<Representative>& sets = classes_.all();
  tallies_.resize(tally_count() * width);
  for (std::size_t outcome = 0; outcome < width; ++outcome)
    tallies_[(sets.size() + outcome) * width + outcome] = 1;
  for (std::size_t index = sets.size(); index-- > 0;) {
    const std::span<std::int32_t> counts(&tallies_[index * width], width);
    const int missing = 5 - sets[index].size;
    visit_extensions(sets[index], game_.deck.size(), [&](std::span<const Card> cards) {
      if (missing == 1) {
        ++counts[outcome_by_shape_[shape_number(cards)]];
      } else {
        std::ranges::transform(counts, tally(classes_.find(cards)), counts.begin(), std::plus());
      }
    });
    // Each hand was reached once through each card that the set lacks.
    for (std::int32_t& count : counts) count /= missing;
  }
}

Deal DrawTables::make_deal(const FiveCards& rising_cards) const {
  Deal deal{.cards = rising_cards, .copies = 1};
  classes_.find_holds(rising_cards, deal.tallies);
  deal.tallies[kHoldAll] = static_cast<SubsetClass>(classes_.all().size() +
                                                    outcome_by_shape_[shape_number(rising_cards)]);
  find_royal_holds(deal);
  return deal;
}

}  // namespace explorer::video_poker
