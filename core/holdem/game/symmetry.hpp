#pragma once

#include "core/cards/suit_map.hpp"
#include "core/holdem/game/matchup.hpp"

namespace explorer::holdem {

// The renamings of suits that change neither the board nor either range. Cards that they turn into
// each other are solved once, and hands that they turn into each other play alike.
class Symmetry {
 public:
  explicit Symmetry(const Matchup& matchup);

  // Drops the renamings that would change these hands.
  void keep(const Range& range);
  Symmetry after(Card card) const;

  // A renaming that turns the card into the one of its class that is solved.
  SuitMap to_solved(Card card) const;

  struct CardClass {
    Card card;
    int copies = 0;
  };
  std::vector<CardClass> next_cards(CardSet board) const;

  // The hands that are alike, as lists of two or more indices.
  using Orbits = std::vector<std::vector<int>>;
  Orbits orbits(const std::vector<Combo>& hands) const;

 private:
  std::vector<SuitMap> maps_;
};

template <typename Number>
void average_over(const Symmetry::Orbits& orbits, Number* by_hand) {
  for (const std::vector<int>& orbit : orbits) {
    Number sum = 0;
    for (const int hand : orbit) sum += by_hand[hand];
    for (const int hand : orbit) by_hand[hand] = sum / static_cast<Number>(orbit.size());
  }
}

}  // namespace explorer::holdem
