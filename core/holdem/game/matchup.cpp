#include "core/holdem/game/matchup.hpp"

#include <numeric>
#include <utility>

#include "core/common/text.hpp"

namespace explorer::holdem {

Result<Matchup> Matchup::make(CardSet board, const Range& oop, const Range& ip) {
  const PerPlayer<const Range*> ranges{{&oop, &ip}};
  PerPlayer<std::vector<Combo>> live;
  for (const Player player : kPlayers) {
    std::ranges::copy_if(Combo::all(), std::back_inserter(live[player]), [&](Combo combo) {
      return ranges[player]->weight(combo) > 0 && !combo.set().overlaps(board);
    });
    if (!live[player].empty()) continue;
    const char* name = player == kOop ? "OOP" : "IP";
    return fail(
        player == kOop ? "oop" : "ip",
        ranges[player]->combo_count() == 0
            ? Message("empty-range", "The range of %1 is empty.").with(name)
            : Message(
                  "board-blocks-range",
                  "The range of %1 is empty on this board: every hand in %2 shares a card with it.")
                  .with(name, quote(to_string(*ranges[player])))
                  .as(Fault::no_hands));
  }
  Matchup matchup;
  matchup.board = board;
  for (const Player player : kPlayers) {
    for (const Combo combo : live[player]) {
      if (std::ranges::all_of(live[opponent_of(player)],
                              [&](Combo other) { return other.set().overlaps(combo.set()); }))
        continue;
      matchup.hands[player].push_back(combo);
      matchup.weights[player].push_back(ranges[player]->weight(combo));
    }
    if (matchup.hands[player].empty()) {
      return fail(
          "ip", Message("ranges-block",
                        "The ranges %1 and %2 block each other: every pair of hands shares a card.")
                    .with(quote(to_string(oop)), quote(to_string(ip)))
                    .as(Fault::no_hands));
    }
    const double largest = std::ranges::max(matchup.weights[player]);
    for (double& weight : matchup.weights[player]) weight /= largest;
  }
  matchup.find_twins();
  return matchup;
}

Matchup Matchup::after(Card card) const {
  Matchup later;
  later.board = board | card;
  for (const Player player : kPlayers) {
    for (std::size_t i = 0; i < hands[player].size(); ++i) {
      if (hands[player][i].set().contains(card)) continue;
      later.hands[player].push_back(hands[player][i]);
      later.weights[player].push_back(weights[player][i]);
    }
  }
  later.find_twins();
  return later;
}

void Matchup::find_twins() {
  for (const Player player : kPlayers) {
    std::vector<int> places(Combo::kCount, -1);
    for (int i = 0; i < std::ssize(hands[opponent_of(player)]); ++i)
      places[hands[opponent_of(player)][i].index()] = i;
    for (const Combo combo : hands[player]) twins[player].push_back(places[combo.index()]);
  }
}

// Only a card's rank matters, and whether it has the one suit that could make a flush. So each
// such kind of hand is valued once, and the hands follow by a counting sort.
void ShowdownSorter::sort(CardSet board) {
  constexpr int kCardKinds = 2 * kRankCount;
  std::array<std::uint8_t, kDeckSize> card_kinds{};
  for (const Suit suit : kSuits) {
    const int can_flush = std::popcount(board.ranks(suit)) >= 3 ? 1 : 0;
    for (int rank = 0; rank < kRankCount; ++rank)
      card_kinds[rank * kSuitCount + index_of(suit)] =
          static_cast<std::uint8_t>(2 * rank + can_flush);
  }
  std::array<std::uint16_t, std::size_t{kCardKinds} * kCardKinds> tiers{};
  kinds_.clear();
  for (const Player player : kPlayers) {
    unsorted_[player].clear();
    const std::vector<Combo>& hands = matchup_.hands[player];
    for (std::size_t hand = 0; hand < hands.size(); ++hand) {
      const CardSet cards = hands[hand].set();
      if (cards.overlaps(board)) continue;
      const auto kind =
          static_cast<std::uint16_t>(card_kinds[hands[hand].high().index()] * kCardKinds +
                                     card_kinds[hands[hand].low().index()]);
      if (std::exchange(tiers[kind], 1) == 0)
        kinds_.push_back(std::uint64_t{hand_strength(cards | board)} << 16U | kind);
      unsorted_[player].push_back({static_cast<std::uint16_t>(hand), kind});
    }
  }
  std::ranges::sort(kinds_);
  std::uint16_t tier = 0;
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    if (i == 0 || kinds_[i] >> 16U != kinds_[i - 1] >> 16U) ++tier;
    tiers[kinds_[i] & 0xFFFFU] = tier;
  }
  for (const Player player : kPlayers) {
    std::array<std::uint16_t, tiers.size() + 2> starts;
    std::fill_n(starts.begin(), tier + 2, 0);
    for (Entry& entry : unsorted_[player]) {
      entry.tier = tiers[entry.tier];
      ++starts[entry.tier + 1];
    }
    std::partial_sum(starts.begin(), starts.begin() + tier + 1, starts.begin());
    order_[player].resize(unsorted_[player].size());
    for (const Entry entry : unsorted_[player]) order_[player][starts[entry.tier]++] = entry;
  }
}

}  // namespace explorer::holdem
