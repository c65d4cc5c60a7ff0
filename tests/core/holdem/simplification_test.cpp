#include "core/holdem/simple/simplification.hpp"

#include "core/holdem/game/player.hpp"
#include "tests/core/holdem/plain_solver.hpp"
#include "tests/core/holdem/solving.hpp"
#include "tests/support/property.hpp"

namespace explorer::test::solving {
namespace {

// The plain solver's bounds on a player's value.
BoundedEv::Bounds plain_bounds(const Spot& spot, Player player, int iterations) {
  PlainSolver plain(spot);
  plain.solve(iterations);
  const PlainSolver::Pair best = plain.best_responses();
  const std::size_t mine = player == kOop ? 0 : 1;
  return {spot.pot - best.at(1 - mine), best.at(mine)};
}

// Gives the least that the plain solver is sure is lost.
double expect_same_loss(const BoundedEv& ours, const Spot& free, const Spot& simple, Player player,
                        int iterations) {
  const BoundedEv::Bounds whole = plain_bounds(free, player, iterations);
  const BoundedEv::Bounds part = plain_bounds(simple, player, iterations);
  const auto [low, high] = ours.bounds.value();
  EXPECT_LT((whole.high - part.low) - (whole.low - part.high), 0.01 * free.pot);
  EXPECT_LT(high - low, 0.002 * free.pot);
  EXPECT_LE(low, whole.high - part.low + 1e-5);
  EXPECT_GE(high, whole.low - part.high - 1e-5);
  EXPECT_TRUE(low <= ours.ev && ours.ev <= high);
  return whole.low - part.high;
}

Lock always(const std::string& path, const std::string& move) {
  return {good(parse_steps(path)), good(parse_range("random")), {{good(parse_action(move)), 1}}};
}

Spot short_flop() {
  Spot spot = spot_on("Ks9s4d", "KhKd,AsQs,8h7h,AhKc", "9h9d,KcQc,JsTs,5h5d");
  spot.pot = 10;
  spot.stack = 9;
  spot.sizing = {{100}, {}, {}, {100}, {}, {80}, {50}};
  return spot;
}

}  // namespace

TEST(Simplifications, OneTurnSizeCostsWhatThePlainSolverSays) {
  double most_lost = 0;
  check_property(8, [&] {
    Spot spot = spot_on(std::array{"Ks9s4d2c", "Ks9s4dJc", "Ks9s4d6s"}.at(any_int(0, 2)),
                        "KhKd,AsQs,8h7h,AhKc,3h3d", "9h9d,KcQc,QhTh,5h5d,Ad4h");
    spot.pot = 10;
    spot.stack = any_int(20, 40);
    spot.sizing = {{25, 150}, {25, 150}, {75}, {75}};
    const Player player = any_bool() ? kOop : kIp;
    const double size = any_bool() ? 25 : 150;
    Spot simple = spot;
    (player == kOop ? simple.sizing.oop_turn : simple.sizing.ip_turn) = {size};
    const SimplificationCost cost =
        good(price(good(keep_one_turn_size(spot, player, {size})), {0.02}));
    most_lost = std::max(most_lost, expect_same_loss(cost.loss(0), spot, simple, player, 400));
  });
  EXPECT_GT(most_lost, 0.05);
}

// The plain solver has the whole tree and locks, where ours forces the moves.
TEST(Simplifications, AWholeRangeBetLeavesTheOpponentEveryReply) {
  Spot free = short_flop();
  free.free_flop = true;
  free.sizing.ip_flop = {20, 50};
  free.locks = {always("", "x")};
  Spot simple = free;
  simple.locks.push_back(always("x", "b20"));
  const Simplification games =
      good(play_whole_range(short_flop(), good(parse_actions("x")), good(parse_actions("b20"))));
  EXPECT_EQ(games.player, kIp);
  EXPECT_GT(expect_same_loss(good(price(games, {0.02})).loss(0), free, simple, kIp, 150), 0.05);
}

TEST(Simplifications, TheUsersLocksHoldInBothGamesOrAreRefused) {
  Spot spot = short_flop();
  spot.locks = {always("x", "b50"), always("1", "f")};
  const Actions bet = good(parse_actions("b80"));
  const SimplificationCost cost = good(price(good(play_whole_range(spot, {}, bet)), {0.05}));
  EXPECT_NEAR(cost.ways.front().ev, 10, 1e-4);  // IP always folds to it.
  spot.locks = {always("", "x")};
  EXPECT_THAT(refusal(play_whole_range(spot, {}, bet)), HasSubstr("Remove that lock"));
  EXPECT_THAT(refusal(play_whole_range(short_flop(), good(parse_actions("b20")),
                                       good(parse_actions("r2")))),
              HasSubstr("r2"));
}

}  // namespace explorer::test::solving
