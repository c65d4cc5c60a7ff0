#include "core/holdem/game/symmetry.hpp"

#include <map>

namespace explorer::holdem {

Symmetry::Symmetry(const Matchup& matchup) : maps_(SuitMap::all()) {
  std::erase_if(maps_, [&](const SuitMap& map) { return !map.keeps(matchup.board); });
  for (const Player player : kPlayers) {
    Range range;
    for (std::size_t i = 0; i < matchup.hands[player].size(); ++i)
      range.set(matchup.hands[player][i], matchup.weights[player][i]);
    keep(range);
  }
}

void Symmetry::keep(const Range& range) {
  std::erase_if(maps_, [&](const SuitMap& map) {
    return std::ranges::any_of(Combo::all(), [&](Combo hand) {
      return range.weight(hand) != range.weight(Combo(map(hand.high()), map(hand.low())));
    });
  });
}

Symmetry Symmetry::after(Card card) const {
  Symmetry later = *this;
  std::erase_if(later.maps_, [&](const SuitMap& map) { return map(card) != card; });
  return later;
}

SuitMap Symmetry::to_solved(Card card) const {
  return *std::ranges::max_element(maps_, {}, [&](const SuitMap& map) { return map(card); });
}

std::vector<Symmetry::CardClass> Symmetry::next_cards(CardSet board) const {
  std::array<int, kDeckSize> copies{};
  for (int index = 0; index < kDeckSize; ++index) {
    if (!board.contains(Card(index))) ++copies[to_solved(Card(index))(Card(index)).index()];
  }
  std::vector<CardClass> classes;
  for (int index = 0; index < kDeckSize; ++index) {
    if (copies[index] > 0) classes.push_back({Card(index), copies[index]});
  }
  return classes;
}

Symmetry::Orbits Symmetry::orbits(const std::vector<Combo>& hands) const {
  std::map<int, std::vector<int>> by_least;
  for (int hand = 0; maps_.size() > 1 && hand < std::ssize(hands); ++hand) {
    int least = Combo::kCount;
    for (const SuitMap& map : maps_)
      least = std::min(least, Combo(map(hands[hand].high()), map(hands[hand].low())).index());
    by_least[least].push_back(hand);
  }
  Orbits orbits;
  for (auto& [least, orbit] : by_least) {
    if (orbit.size() > 1) orbits.push_back(std::move(orbit));
  }
  return orbits;
}

}  // namespace explorer::holdem
