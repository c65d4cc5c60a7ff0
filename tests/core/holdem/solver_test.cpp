#include "core/holdem/solver/solver.hpp"

#include <tbb/global_control.h>

#include "core/holdem/solver/cost.hpp"
#include "tests/core/holdem/solving.hpp"
#include "tests/support/pattern.hpp"
#include "tests/support/property.hpp"

namespace explorer::test::solving {

TEST(Solver, TheLineMatchesTheReference) {
  const json expected = reference("holdem")["flop_line"];
  Spot spot = spot_on("Ks7d2c");
  spot.pot = expected["pot"];
  spot.stack = expected["stack"];
  EXPECT_LE(good(Solver::megabytes_needed(spot)), 380);
  Solver solver = solved(spot, 0.3);
  EXPECT_LE(solver.accuracy().oop_value_low, expected["oop_value_bounds"][1]);
  EXPECT_GE(solver.accuracy().oop_value_high, expected["oop_value_bounds"][0]);
  const Solution solution = good(solver.solution());
  EXPECT_NEAR(solution.ip_call_frequency, expected["ip_call_frequency"], 0.02);
  for (const json& turn : expected["turns"]) {
    const TurnRow* row = solution.turns->find(card(turn["turn"].get<std::string>().c_str()));
    EXPECT_NEAR(*row->value[Measure::equity], turn["oop_equity"], 0.01) << turn;
    EXPECT_NEAR(*row->value[Measure::ev], turn["oop_ev"], 0.01 * 2720) << turn;
  }
}

// With a pot-sized bet, OOP bluffs half as often as it bets aces, and IP calls half the time.
TEST(Solver, PlaysTheTextbookRiver) {
  Spot spot = spot_on("Ts3h2h5c9s", "AA,QQ", "KK");
  spot.pot = spot.stack = 100;
  spot.sizing = {.oop_river = {100}, .ip_river = {100}};
  Solver solver = solved(spot, 0.01);
  const Position root = good(solver.inspect({}));
  EXPECT_NEAR(play_of(root, "QsQd").strategy[1], 0.5, 0.01);
  EXPECT_NEAR(play_of(root, "AsAd").ev, 150, 0.5);
  EXPECT_THAT(play_of(root, "QsQd").move_evs, testing::Each(testing::DoubleNear(0, 0.5)));
  EXPECT_NEAR(play_of(root, "AsAd").move_evs[1], 150, 0.5);
  EXPECT_NEAR(play_of(root.waiting_hands, "KsKd").ev, 25, 0.5);
  const Position facing = good(solver.inspect({1}));
  EXPECT_NEAR(facing.frequencies[1], 0.5, 0.01);
  EXPECT_NEAR(play_of(facing, "KsKd").equity, 1.0 / 3, 0.01);
  EXPECT_NEAR(play_of(facing, "KsKd").ev, 0, 0.5);
}

TEST(SolverPitfall, HandsAlikeButForSuitPlayAlike) {
  Solver solver = solved(spot_on("Ks7s2s5s", "QQ+,AK,JTs", "JJ-88,AQ,98s"), 0.5);
  for (const Path& path : {Path{}, Path{0, 0, card("4s")}}) {
    const Position position = good(solver.inspect(path));
    EXPECT_EQ(play_of(position, "AsKh").strategy, play_of(position, "AsKc").strategy);
  }
  EXPECT_EQ(play_of(good(solver.inspect({0, 0, card("Qh")})), "JhTh").ev,
            play_of(good(solver.inspect({0, 0, card("Qc")})), "JcTc").ev);
}

TEST(SolverPitfall, SolvingEquivalentCardsOnceChangesNothing) {
  Spot spot = spot_on("Js8s3s", "QQ+,AJs,T9s", "JJ,88,AQs,KQs");
  spot.sizing.oop_turn = {70};
  const double small = good(Solver::megabytes_needed(spot));
  const Accuracy symmetric = solved(spot, 0.1).accuracy();
  spot.oop = good(parse_range("QQ+,AJs,T9s,AhJh:0.9999999,AdJd:0.9999998"));
  EXPECT_GT(good(Solver::megabytes_needed(spot)), 2 * small);
  const Accuracy plain = solved(spot, 0.1).accuracy();
  EXPECT_TRUE(symmetric.oop_value_low <= plain.oop_value_high &&
              plain.oop_value_low <= symmetric.oop_value_high);
}

TEST(SolverPitfall, WeightedHandsDoNotVanish) {
  Solver solver = solved(spot_on("Ks7d2c5hJc", "AsAh,QdQc:3e-8", "AsKd,9h8h:3e-8"), 0.1);
  EXPECT_EQ(good(solver.inspect({})).hands.size(), 2);
  EXPECT_NEAR(good(oop_equity(good(parse_board("Ks7d2c5hJc")), good(parse_range("AsAh")),
                              good(parse_range("AsKd,KhKd:3e-8,9h8h:9e-8")))),
              0.75, 1e-12);
}

TEST(SolverPitfall, TinyRangesFinishAndThreadsAndQueriesChangeNothing) {
  for (const Spot& spot :
       {spot_on("Ks7d2c", "AsAh", "QdQc"), spot_on("Ks7d2c5h", "QQ+,AK,65s", "JJ-88,KQ")}) {
    Solver many = solved(spot, 0.3);
    const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
    Solver queried = good(Solver::create(spot, {.accuracy = 0.3}));
    while (!queried.is_done()) {
      queried.step();
      good(queried.inspect(spot.board.size() == 3 ? Path{card("3h"), 0, 0, card("4h")}
                                                  : Path{0, 0, card("4h")}));
    }
    EXPECT_EQ(queried.accuracy().oop_value_high, many.accuracy().oop_value_high);
    EXPECT_EQ(good(queried.solution()).oop_ev, good(many.solution()).oop_ev);
  }
}

TEST(Solver, EveryVectorTargetAndBothLayoutsFindTheSameValue) {
  Spot spot = spot_on("Th9h4c8h", "99+,AK,QJs", "JJ-55,AQs,76s");
  spot.sizing.raises.multiples = {3};
  spot.sizing.oop_river = {35, 70};
  const SolveOptions tight{.accuracy = 0.1,
                           .most_megabytes = good(Solver::megabytes_needed(spot)) - 1};
  ASSERT_TRUE(good(estimate_cost({spot, tight})).is_compact);
  std::optional<Accuracy> scalar;
  for_each_vector_target([&] {
    for (const Accuracy& found : {solved(spot, 0.1).accuracy(), solved(spot, tight).accuracy()}) {
      if (!scalar) scalar = found;
      EXPECT_TRUE(found.oop_value_low <= scalar->oop_value_high &&
                  scalar->oop_value_low <= found.oop_value_high);
    }
  });
}

// Two suits are alike here, and rounding once set their hands apart.
TEST(SolverPitfall, ATurnWithAlikeSuitsConverges) {
  Spot spot = spot_on("Js9s4d2d");
  spot.sizing = {{33, 75}, {33, 75}, {50, 100}, {50, 100}};
  solved(spot, {.accuracy = 0.1, .most_iterations = 400});
}

TEST(Solver, ALockedOpponentIsExploitedAndEachMoveHasItsPrice) {
  Spot spot = spot_on("Ts3h2h5c9s", "AA,QQ", "KK");
  spot.pot = spot.stack = 100;
  spot.sizing = {.oop_river = {100}, .ip_river = {}};
  spot.rake = {10, 25};
  spot.locks = good(parse_locks(R"([{"path": "a", "hands": "KK", "mix": {"f": 0.2, "c": 0.8}}])"));
  Solver solver = solved(spot, 0.01);
  // A fold or a check wins 100 less 10 of rake, and a call 200 less the cap.
  const Position root = position_at(solver, "");
  EXPECT_THAT(play_of(root, "AsAd").move_evs,
              testing::Pointwise(testing::DoubleNear(1e-3), {90.0, 0.2 * 90 + 0.8 * 175}));
  EXPECT_THAT(play_of(root, "QsQd").move_evs,
              testing::Pointwise(testing::DoubleNear(1e-3), {0.0, 0.2 * 90 - 0.8 * 100}));
  EXPECT_NEAR(play_of(root, "QsQd").strategy[0], 1, 1e-3);
  const HandPlay kings = play_of(position_at(solver, "b100"), "KsKd");
  EXPECT_TRUE(kings.is_locked);
  EXPECT_THAT(kings.strategy, testing::ElementsAre(0.2, 0.8));
}

TEST(Solver, BothPlayersEvsAddUpToThePotAtEveryKindOfDecision) {
  Spot spot = spot_on("Js8s3s", "QQ+,AJs,T9s,65s", "JJ,88,AQs,KQs,99");
  spot.free_flop = true;
  spot.sizing.oop_turn = {70};
  Solver solver = solved(spot, 1.0);
  for (const char* steps : {"", "x", "x,b33", "b33,a", "b33,c,2h", "x,x,2d,x", "x,x,2c,b70,c,Kh",
                            "x,x,2c,x,x,Kd,x", "x,x,2c,x,x,Kd,x,b70"}) {
    const Position position = position_at(solver, steps);
    double evs = 0;
    double equities = 0;
    for (const auto* hands : {&position.hands, &position.waiting_hands}) {
      for (const HandPlay& play : *hands) {
        evs += play.weight * play.ev;
        equities += play.weight * play.equity;
      }
    }
    EXPECT_NEAR(evs, position.pot, 0.01) << steps;
    EXPECT_NEAR(equities, 1, 1e-4) << steps;
  }
}

TEST(Solver, AFlopBetOfTheStackIsAllIn) {
  Spot spot = spot_on("Ks7d2c", "KhKd", "AsAh");
  spot.stack = 1;
  // IP calls 1 to win 18 with 8.6% equity.
  EXPECT_NEAR(good(solved(spot, 0.01).solution()).oop_ev,
              18 * good(oop_equity(spot.board, spot.oop, spot.ip)) - 1, 0.01);
}

TEST(Solver, RefusalsNameTheCause) {
  EXPECT_THAT(refusal(Solver::create(spot_on("Ks7d2c5h", "", "AA"))), HasSubstr("OOP is empty"));
  EXPECT_THAT(refusal(Solver::create(spot_on("Ks7d2c5h", "AsAh", "AsKd,AhQd"))),
              HasSubstr("block each other"));
  EXPECT_THAT(
      refusal(Solver::create(spot_on("Ks7d2c"), {.most_megabytes = 100})),
      has_pattern("needs 2[0-9][0-9] MB.*Cut bet sizes.*With one turn size, it needs [0-9]+ MB"));
  Spot spot = spot_on("Ks7d2c5h");
  spot.stack = 1e9;
  spot.sizing.raises.multiples = {1.1, 1.2};
  EXPECT_THAT(refusal(Solver::create(spot)), HasSubstr("too large"));
  spot.stack = 0;
  EXPECT_THAT(refusal(Solver::create(spot)), HasSubstr("stack: \"0\""));
}

}  // namespace explorer::test::solving
