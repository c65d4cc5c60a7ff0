#include "core/video_poker/exact/draw_tables.hpp"

#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace explorer::video_poker {

Deal::Deal(const DealGroup& group, const Suiting& suits) : ranks(group.ranks), suiting(suits) {
  for (Hold hold = 0; hold < kHoldCount; ++hold)
    tallies[hold] = static_cast<Tally>(group.mixed[hold] + suits.is_suited[hold]);
  tallies[kHoldAll] = suits.is_suited[kHoldAll] != 0 ? group.suited_hand : group.mixed[kHoldAll];
}

FiveCards Deal::cards() const {
  FiveCards cards;
  for (std::size_t place = 0; place < cards.size(); ++place)
    cards[place] = Card(ranks.ranks()[place] * kSuitCount + suiting.suits[place]);
  return cards;
}

DrawTables::DrawTables(const Game& game) : game_(game) {
  const auto& draws = kChoose[game.deck.size() - 5];
  for (const int count : draws) denominator_ = std::lcm(denominator_, count);
  for (Hold hold = 0; hold < kHoldCount; ++hold)
    draw_weights_[hold] = denominator_ / draws[5 - kHoldSize[hold]];

  const std::vector<RankBag> bags = RankBag::all(game.deck);
  const std::span<const RankBag> hands(std::ranges::find(bags, 5, &RankBag::size), bags.end());
  find_outcomes(hands);
  const auto count_all = [&] {
    for (const RankBag& bag : std::views::reverse(std::span(bags.data(), hands.data())))
      count_tallies(bag);
  };
  const auto group_all = [&] {
    groups_.reserve(hands.size());
    std::map<unsigned, std::vector<const DealGroup*>> by_key;
    for (const RankBag& hand : hands) {
      const unsigned key = Suitings::key(game.deck, hand);
      DealGroup& group = groups_.emplace_back(make_group(hand));
      group.suitings = &suitings_.try_emplace(key, game.deck, hand).first->second;
      by_key[key].push_back(&group);
    }
    for (auto& [key, groups] : by_key) alike_.push_back(std::move(groups));
  };
  tbb::parallel_invoke(count_all, group_all);
}

bool DrawTables::fit(const Game& game) const {
  return game.deck == game_.deck &&
         std::ranges::equal(game.lines, game_.lines, {}, &PayLine::condition, &PayLine::condition);
}

DrawWeights DrawTables::draw_weights() const {
  DrawWeights weights;
  std::ranges::copy(draw_weights_, weights.begin());
  return weights;
}

Tally DrawTables::tally_of(int bag, bool suited) const {
  const int shape = 2 * bag + (suited ? 1 : 0);
  return shape < kPartTallies ? static_cast<Tally>(shape) : tally_by_shape_[shape - kPartTallies];
}

void DrawTables::find_outcomes(std::span<const RankBag> hands) {
  tally_by_shape_.resize(2 * kChoose[kJokerRank + 5][5]);
  for (const RankBag& hand : hands) {
    for (const int suited : {0, 1}) {
      const LineSet lines = matching_lines(game_, Shape(game_.deck, hand, suited == 1));
      const auto outcome = std::ranges::find(outcomes_, lines) - outcomes_.begin();
      if (outcome == std::ssize(outcomes_)) outcomes_.push_back(lines);
      tally_by_shape_[2 * hand.number() + suited - kPartTallies] =
          static_cast<Tally>(kPartTallies + outcome);
    }
  }
  const std::size_t width = outcomes_.size();
  tallies_.resize(tally_count() * width);
  for (std::size_t outcome = 0; outcome < width; ++outcome)
    tallies_[(kPartTallies + outcome) * width + outcome] = 1;
}

// From the tallies of the sets with one card more.
void DrawTables::count_tallies(const RankBag& bag) {
  const std::size_t width = outcomes_.size();
  const std::span<std::int32_t> both(&tallies_[tally_of(bag.number(), false) * width], 2 * width);
  const auto add = [&](bool to_suited, int cards, Tally longer) {
    const std::span<std::int32_t> counts = both.subspan(to_suited ? width : 0, width);
    if (longer >= kPartTallies) {  // A whole hand is one outcome.
      counts[longer - kPartTallies] += cards;
      return;
    }
    std::ranges::transform(counts, tally(longer), counts.begin(),
                           [cards](int sum, int count) { return sum + cards * count; });
  };
  const Shape shape(game_.deck, bag, true);
  for (int rank = 0; rank <= kJokerRank; ++rank) {
    const int left = cards_of_rank(game_.deck, rank) - bag.count(rank);
    if (left == 0) continue;
    const int longer = bag.with(rank).number();
    add(false, left, tally_of(longer, false));
    if (!shape.suited) continue;  // No deal asks for that tally.
    const bool any_suit_fits = is_wild_rank(game_.deck, rank) || shape.naturals == 0;
    const int fitting = any_suit_fits ? left : left == kSuitCount ? 1 : 0;
    if (fitting > 0) add(true, fitting, tally_of(longer, true));
    add(true, left - fitting, tally_of(longer, false));
  }
  // Each hand was reached once through each card that the set lacks.
  if (const int lacking = 5 - bag.size(); lacking > 1) {
    for (std::int32_t& count : both) count /= lacking;
  }
}

DealGroup DrawTables::make_group(const RankBag& hand) const {
  DealGroup group{.ranks = hand, .mixed = hand.hold_numbers()};
  group.suited_hand = tally_of(group.mixed[kHoldAll], true);
  for (Tally& number : group.mixed) number = tally_of(number, false);
  return group;
}

}  // namespace explorer::video_poker
