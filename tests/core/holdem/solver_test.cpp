#include "core/holdem/solver/solver.hpp"

#include <tbb/global_control.h>

#include "core/holdem/equity.hpp"
#include "tests/core/holdem/plain_solver.hpp"
#include "tests/support/property.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::solving {
namespace {

using namespace holdem;

Spot spot_of(const std::string& board, const std::string& oop = default_oop_range(),
             const std::string& ip = default_ip_range()) {
  return {good(parse_board(board)), good(parse_range(oop)), good(parse_range(ip))};
}

Solver solved(const Spot& spot, double accuracy) {
  Solver solver = good(Solver::create(spot, {.accuracy = accuracy}));
  while (!solver.is_done()) solver.step();
  EXPECT_LE(solver.accuracy().exploitability_percent, accuracy);
  return solver;
}

const HandPlay& play_of(const Position& position, const std::string& cards) {
  const auto pair = good(parse_cards(cards));
  return position.hands.at(
      std::ranges::find(position.hands, Combo(pair[0], pair[1]), &HandPlay::combo) -
      position.hands.begin());
}

Card card(const char* text) { return good(parse_cards(text)).at(0); }

}  // namespace

TEST(Solver, TheLineMatchesTheReference) {
  const json expected = reference("holdem")["flop_line"];
  Spot spot = spot_of("Ks7d2c");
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

TEST(Solver, AgreesWithAPlainSolverOnSmallSpotsWithRaises) {
  check_property(24, [] {
    std::vector<Card> deck;
    for (int index = 24; index < kDeckSize; ++index) deck.emplace_back(index);
    std::ranges::shuffle(deck, std::mt19937(any_int(0, 1 << 30)));
    Spot spot{.board = {deck.begin(), deck.begin() + any_int(4, 5)},
              .pot = 10,
              .stack = 1.0 * any_int(4, 40)};
    for (Range* range : {&spot.oop, &spot.ip}) {
      for (int i = 0; i < 5; ++i)
        range->set(Combo(deck[any_int(5, 9)], deck[any_int(10, 14)]), any_int(1, 4) / 4.0);
    }
    const auto size = [] { return 1.0 * any_int(25, 150); };
    spot.sizing = {{size(), size()},
                   {size()},
                   {size()},
                   any_bool() ? std::vector{size()} : std::vector<double>(),
                   {any_bool(), {any_int(25, 40) / 10.0}}};
    const Accuracy ours = solved(spot, 0.02).accuracy();
    const auto [low, high] = PlainSolver(spot).solve(spot.board.size() == 5 ? 2000 : 200);
    RC_ASSERT(high - low < 0.1);
    RC_ASSERT(ours.oop_value_low <= high);
    RC_ASSERT(ours.oop_value_high >= low);
  });
}

// With a pot-sized bet, OOP bluffs half as often as it bets aces, and IP calls half the time.
TEST(Solver, PlaysTheTextbookRiver) {
  Spot spot = spot_of("Ts3h2h5c9s", "AA,QQ", "KK");
  spot.pot = spot.stack = 100;
  spot.sizing = {.oop_river = {100}, .ip_river = {100}};
  Solver solver = solved(spot, 0.01);
  const Position root = good(solver.inspect({}));
  EXPECT_NEAR(play_of(root, "QsQd").strategy[1], 0.5, 0.01);
  EXPECT_NEAR(play_of(root, "AsAd").ev, 150, 0.5);
  const Position facing = good(solver.inspect({1}));
  EXPECT_NEAR(facing.frequencies[1], 0.5, 0.01);
  EXPECT_NEAR(play_of(facing, "KsKd").equity, 1.0 / 3, 0.01);
  EXPECT_NEAR(play_of(facing, "KsKd").ev, 0, 0.5);
}

TEST(SolverPitfall, HandsAlikeButForSuitPlayAlike) {
  Solver solver = solved(spot_of("Ks7s2s5s", "QQ+,AK,JTs", "JJ-88,AQ,98s"), 0.5);
  for (const Path& path : {Path{}, Path{0, 0, card("4s")}}) {
    const Position position = good(solver.inspect(path));
    EXPECT_EQ(play_of(position, "AsKh").strategy, play_of(position, "AsKc").strategy);
  }
  EXPECT_EQ(play_of(good(solver.inspect({0, 0, card("Qh")})), "JhTh").ev,
            play_of(good(solver.inspect({0, 0, card("Qc")})), "JcTc").ev);
}

TEST(SolverPitfall, SolvingEquivalentCardsOnceChangesNothing) {
  Spot spot = spot_of("Js8s3s", "QQ+,AJs,T9s", "JJ,88,AQs,KQs");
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
  Solver solver = solved(spot_of("Ks7d2c5hJc", "AsAh,QdQc:3e-8", "AsKd,9h8h:3e-8"), 0.1);
  EXPECT_EQ(good(solver.inspect({})).hands.size(), 2);
  EXPECT_NEAR(good(oop_equity(good(parse_board("Ks7d2c5hJc")), good(parse_range("AsAh")),
                              good(parse_range("AsKd,KhKd:3e-8,9h8h:9e-8")))),
              0.75, 1e-12);
}

TEST(SolverPitfall, TinyRangesFinishAndThreadsAndQueriesChangeNothing) {
  for (const Spot& spot :
       {spot_of("Ks7d2c", "AsAh", "QdQc"), spot_of("Ks7d2c5h", "QQ+,AK,65s", "JJ-88,KQ")}) {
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

TEST(Solver, EveryVectorTargetFindsTheSameValue) {
  std::optional<Accuracy> scalar;
  for_each_vector_target([&] {
    Spot spot = spot_of("Th9h4c8h", "QQ+,AK,QJs", "JJ-88,AQs,76s");
    spot.sizing.raises.multiples = {3};
    const Accuracy found = solved(spot, 0.1).accuracy();
    if (!scalar) scalar = found;
    EXPECT_TRUE(found.oop_value_low <= scalar->oop_value_high &&
                scalar->oop_value_low <= found.oop_value_high);
  });
}

TEST(Solver, AFlopBetOfTheStackIsAllIn) {
  Spot spot = spot_of("Ks7d2c", "KhKd", "AsAh");
  spot.stack = 1;
  // IP calls 1 to win 18 with 8.6% equity.
  EXPECT_NEAR(good(solved(spot, 0.01).solution()).oop_ev,
              18 * good(oop_equity(spot.board, spot.oop, spot.ip)) - 1, 0.01);
}

TEST(Solver, RefusalsNameTheCause) {
  EXPECT_THAT(refusal(Solver::create(spot_of("Ks7d2c5h", "", "AA"))), HasSubstr("OOP is empty"));
  EXPECT_THAT(refusal(Solver::create(spot_of("Ks7d2c5h", "AsAh", "AsKd,AhQd"))),
              HasSubstr("block each other"));
  EXPECT_THAT(refusal(Solver::create(spot_of("Ks7d2c"), {.most_megabytes = 100})),
              testing::MatchesRegex(".*needs 3[0-9][0-9] MB.*Cut bet sizes.*"));
  Spot spot = spot_of("Ks7d2c5h");
  spot.stack = 1e9;
  spot.sizing.raises.multiples = {1.1, 1.2};
  EXPECT_THAT(refusal(Solver::create(spot)), HasSubstr("too large"));
  spot.stack = 0;
  EXPECT_THAT(refusal(Solver::create(spot)), HasSubstr("stack: \"0\""));
}

}  // namespace explorer::test::solving
