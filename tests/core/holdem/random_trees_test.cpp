#include "core/holdem/game/outline.hpp"
#include "tests/core/holdem/plain_solver.hpp"
#include "tests/core/holdem/solving.hpp"
#include "tests/support/property.hpp"

namespace explorer::test::solving {
namespace {

// Few ranks, so that hands tie, block each other and make flushes.
std::vector<Card> shuffled_high_cards() {
  std::vector<Card> deck;
  for (int index = 24; index < kDeckSize; ++index) deck.emplace_back(index);
  std::ranges::shuffle(deck, std::mt19937(any_int(0, 1 << 30)));
  return deck;
}

template <typename Item>
Item any_of(const std::vector<Item>& items) {
  return items.at(any_int(0, static_cast<int>(items.size()) - 1));
}

// Follows random moves and cards, and locks some hands where it ends, if anyone acts there.
void add_random_lock(Spot& spot, const std::vector<Card>& unseen) {
  Lock lock;
  Position here = good(outline_position(spot, {}));
  for (int left = any_int(0, 6); left > 0 || here.kind == Position::Kind::needs_card; --left) {
    if (here.kind == Position::Kind::over) return;
    lock.path.push_back(here.actions.empty() ? Step(unseen.at(here.board.size()))
                                             : Step(any_of(here.actions)));
    here = good(outline_position(spot, lock.path));
  }
  if (here.actions.empty()) return;
  const Range& range = here.kind == Position::Kind::oop_acts ? spot.oop : spot.ip;
  for (const Combo combo : Combo::all()) {
    if (range.weight(combo) > 0 && (lock.hands.combo_count() == 0 || any_bool()))
      lock.hands.set(combo, 1);
  }
  const double share = any_int(0, 4) / 4.0;
  lock.mix = {{any_of(here.actions), share}, {any_of(here.actions), 1 - share}};
  spot.locks.push_back(lock);
}

Spot random_spot(int cards) {
  const std::vector<Card> deck = shuffled_high_cards();
  Spot spot{.board = {deck.begin(), deck.begin() + cards}, .pot = 10};
  // The plain solver deals every card, so its flops need short stacks.
  spot.stack = any_int(4, cards == 3 ? 9 : 40);
  for (Range* range : {&spot.oop, &spot.ip}) {
    for (std::size_t i = 0; i < PlainSolver::kMostHands; ++i)
      range->set(Combo(deck[any_int(5, 9)], deck[any_int(10, 14)]), any_int(1, 4) / 4.0);
  }
  const auto size = [&] { return 1.0 * any_int(25, cards == 3 ? 60 : 150); };
  const auto perhaps = [&] { return any_bool() ? std::vector{size()} : std::vector<double>(); };
  spot.sizing = {
      {size(), size()}, {size()}, {size()}, perhaps(), {any_bool(), {any_int(25, 40) / 10.0}}};
  if (cards == 3) {
    spot.sizing = {{100}, {}, {}, {size()}, spot.sizing.raises, {size()}, perhaps()};
    spot.flop_line = good(parse_actions(any_of<std::string>({"", "", "b35", "x,b33", "x,x"})));
    spot.free_flop = spot.flop_line.empty();
  }
  if (any_bool())
    spot.rake = {1.0 * any_int(1, 10), any_bool() ? std::optional(1.2) : std::nullopt};
  for (int locks = any_int(0, 3); locks > 0; --locks)
    add_random_lock(spot, {deck.begin() + 15, deck.end()});
  return spot;
}

void expect_agreement(const Spot& spot, int plain_iterations, double accuracy) {
  SCOPED_TRACE(to_string(spot.board) + " " + locks_to_json(spot.locks));
  PlainSolver plain(spot);
  plain.solve(plain_iterations);
  const PlainSolver::Pair best = plain.best_responses();
  const PlainSolver::Pair evs = plain.evs();
  const double plain_gap = best[0] + best[1] - evs[0] - evs[1];
  EXPECT_LT(plain_gap, 0.01 * spot.pot);
  // Two equilibria of a raked game can pay differently. The reference allows 0.15% of the pot.
  const double spread = spot.rake.is_taken() ? 0.0015 : 0;
  for_each_vector_target([&] {
    Solver solver = solved(spot, accuracy);
    const Solution ours = good(solver.solution());
    const double slack = 2 * plain_gap + (4 * accuracy / 100 + spread) * spot.pot;
    EXPECT_NEAR(ours.oop_ev, evs[0], slack);
    EXPECT_NEAR(ours.ip_ev, evs[1], slack);
    EXPECT_EQ(solver.accuracy().has_bounds(), spot.rake.percent == 0);
    EXPECT_LE(solver.accuracy().oop_value_low, best[0] + 1e-5);
    EXPECT_GE(solver.accuracy().oop_value_high, spot.pot - best[1] - 1e-5);
    // One strategy has one worth, raked or not. A flop has too many decisions to ask for each.
    if (spot.board.size() == 3) return;
    plain.adopt([&](const std::string& path) { return position_at(solver, path).hands; });
    EXPECT_THAT(plain.evs(),
                testing::Pointwise(testing::DoubleNear(1e-4), {ours.oop_ev, ours.ip_ev}));
  });
}

}  // namespace

TEST(RandomTrees, RiversAndTurnsAgreeWithThePlainSolver) {
  check_property(24, [] { expect_agreement(random_spot(5), 3000, 0.01); });
  check_property(16, [] { expect_agreement(random_spot(4), 300, 0.02); });
}

TEST(RandomTrees, FlopsAgreeWithThePlainSolver) {
  check_property(10, [] { expect_agreement(random_spot(3), 100, 0.1); });
}

}  // namespace explorer::test::solving
