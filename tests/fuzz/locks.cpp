#include "core/holdem/equity.hpp"
#include "core/holdem/game/locks_file.hpp"
#include "core/holdem/solver/solver.hpp"
#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace explorer::holdem;
  const auto locks = parse_locks(input);
  if (!locks) return;
  Spot spot{*parse_board("Ks7d2c5h"), *parse_range("AA,65s"), *parse_range("KK,QQ")};
  spot.sizing.oop_turn = {50};
  spot.locks = *locks;
  auto solver = Solver::create(spot);
  if (!solver) return;
  solver->step();
  for (const Lock& lock : *locks) require(solver->position_at(lock.path).has_value());
}
