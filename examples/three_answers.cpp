// One figure from each engine.

#include <core/blackjack/analysis.hpp>
#include <core/holdem/equity.hpp>
#include <core/holdem/solver/solver.hpp>
#include <core/video_poker/analysis.hpp>
#include <cstdlib>
#include <iostream>

namespace {

// Bad input comes back as a value that names its cause.
template <typename T>
T or_throw(explorer::Result<T> result) {
  if (!result) throw std::runtime_error(result.error().text());
  return std::move(*result);
}

double blackjack_edge() {
  using namespace explorer::blackjack;
  return or_throw(analyze(Rules(), Shoe::of_decks(6))).overall_ev();
}

double jacks_or_better_return() {
  using namespace explorer::video_poker;
  const Game game = or_throw(find_game("jacks-9-6"));
  return or_throw(analyze(game)).outcomes(game.royal()).expected_return;
}

// Aces against kings on the turn: two of the 44 rivers save the kings.
double aces_equity() {
  using namespace explorer::holdem;
  return or_throw(oop_equity(or_throw(parse_board("Qs 7d 2c 3h")), or_throw(parse_range("AA")),
                             or_throw(parse_range("KK"))));
}

}  // namespace

int main() try {
  std::cout << "Six-deck blackjack: " << blackjack_edge() << '\n'
            << "Jacks or Better 9/6: " << jacks_or_better_return() << '\n'
            << "Aces against kings: " << aces_equity() << '\n';
  return EXIT_SUCCESS;
} catch (const std::exception& problem) {
  std::cerr << problem.what() << '\n';
  return EXIT_FAILURE;
}
