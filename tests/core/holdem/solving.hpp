#pragma once

#include "core/holdem/equity.hpp"
#include "core/holdem/game/locks_file.hpp"
#include "core/holdem/solver/solver.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::solving {

using namespace holdem;

inline Spot spot_on(const std::string& board, const std::string& oop = default_oop_range(),
                    const std::string& ip = default_ip_range()) {
  return {good(parse_board(board)), good(parse_range(oop)), good(parse_range(ip))};
}

inline Solver solved(const Spot& spot, const SolveOptions& options) {
  Solver solver = good(Solver::create(spot, options));
  while (!solver.is_done()) solver.step();
  EXPECT_LE(solver.accuracy().exploitability_percent, options.accuracy);
  return solver;
}

inline Solver solved(const Spot& spot, double accuracy) {
  return solved(spot, SolveOptions{.accuracy = accuracy});
}

inline const HandPlay& play_of(const std::vector<HandPlay>& hands, const std::string& cards) {
  const auto pair = good(parse_cards(cards));
  return hands.at(std::ranges::find(hands, Combo(pair[0], pair[1]), &HandPlay::combo) -
                  hands.begin());
}

inline const HandPlay& play_of(const Position& position, const std::string& cards) {
  return play_of(position.hands, cards);
}

inline Position position_at(Solver& solver, const std::string& steps) {
  return good(solver.position_at(good(parse_steps(steps))));
}

inline Card card(const char* text) { return good(parse_cards(text)).at(0); }

}  // namespace explorer::test::solving
