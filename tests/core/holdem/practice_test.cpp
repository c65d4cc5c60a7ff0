#include "core/holdem/game/outline.hpp"
#include "core/holdem/practice/move_drill.hpp"
#include "core/holdem/practice/spot_key.hpp"
#include "core/holdem/practice/turn_drill.hpp"
#include "tests/core/holdem/solving.hpp"
#include "tests/support/practising.hpp"

namespace explorer::test::holdem_drills {

using namespace holdem;
using practice::Question;

const MoveQuestion& as_move(const Question& question) {
  return dynamic_cast<const MoveQuestion&>(question);
}

practice::DrillPointer drill_of(Solver& solver, const MoveScope& scope = {}) {
  return good(move_drill(solver.spot(), solver.accuracy(), scope,
                         [&solver](const Steps& path, LaterPlay later, const std::stop_token&) {
                           return solver.position_with(later, path);
                         }));
}

// The clairvoyant game: OOP has aces or air and may bet the pot, and IP has a bluff catcher. OOP
// bets all 6 aces and half of its 6 bluffs, and IP calls half of the time.
class PolarRiver : public testing::Test {
 protected:
  static Spot spot() {
    Spot river = solving::spot_on("Ks7d2c9h4s", "AA,33", "QQ");
    river.pot = river.stack = 100;
    river.sizing.oop_river = {100};
    river.sizing.ip_river = {};
    return river;
  }

  Solver solver_ = solving::solved(spot(), 0.01);
};

TEST_F(PolarRiver, AnyMoveOfAMixIsRightAndCostsNothing) {
  practice::Random random(3);
  expect_no_loss(*drill_of(solver_), 100, [&](const Question& question) {
    return question.choices[practice::pick_by_weight(as_move(question).hand.strategy, random)];
  });
  const auto bluff = drill_of(solver_)->recall("3d3c on Ks7d2c9h4s", {});
  EXPECT_TRUE(std::ranges::all_of(bluff->choices, &practice::Choice::is_right));
}

// Checking aces gives up the half of a pot that IP's calls would add.
TEST_F(PolarRiver, TellsOfAKnownLeakAndItsExactCost) {
  const auto slow_plays = [](const Question& question) {
    return as_move(question).kind == HandKind::overpair ? choice_named(question, "x")
                                                        : best_choice(question);
  };
  expect_leak(*drill_of(solver_, {kOop}), 400, slow_plays, "oop river no-bet overpair > check",
              0.5 * 50);
  expect_leak(*drill_of(solver_), 400, slow_plays, "overpair > check", 0.5 * 50 / 2);
}

TEST(SpotKey, ChangesOnlyWithSizesThatCanStillBeBet) {
  const auto changes = [](const char* board, auto BetSizing::* sizes) {
    Spot spot = solving::spot_on(board, "AA,33", "QQ");
    const std::string before = spot_key(spot);
    spot.sizing.*sizes = {17};
    return spot_key(spot) != before;
  };
  EXPECT_FALSE(changes("Ks7d2c", &BetSizing::ip_flop));
  EXPECT_TRUE(changes("Ks7d2c9h", &BetSizing::ip_turn));
  EXPECT_FALSE(changes("Ks7d2c9h4s", &BetSizing::ip_turn));
  EXPECT_TRUE(changes("Ks7d2c9h4s", &BetSizing::ip_river));
}

TEST(SpotKey, IgnoresTheOrderOfSizes) {
  Spot spot = solving::spot_on("Ks7d2c9h", "AA,33", "QQ");
  spot.sizing.oop_turn = {33, 75};
  const std::string rising = spot_key(spot);
  spot.sizing.oop_turn = {75, 33};
  EXPECT_EQ(spot_key(spot), rising);
}

TEST_F(PolarRiver, DecisionsComeAsOftenAsTheyAreReached) {
  EXPECT_NEAR(sum_over_a_round(*drill_of(solver_, {kIp}), 400, [](const Question&) { return 1; }),
              0.75, 0.025);
  const auto only = drill_of(solver_, {.decision = good(parse_steps("a"))});
  EXPECT_NEAR(
      sum_over_a_round(*only, 1, [](const Question& each) { return each.text.starts_with('Q'); }),
      1, 1e-9);
  EXPECT_THAT(refusal(move_drill(spot(), {}, {.decision = good(parse_steps("x"))}, {})),
              HasSubstr("not at a decision"));
}

TEST(MoveDrill, ALossWithinTheAccuracyIsNoMistakeAndALocksMixIsNoExcuse) {
  const Combo aces(solving::card("As"), solving::card("Ad"));
  const auto decision = std::make_shared<const SolvedDecision>(
      Steps(),
      Position{.kind = Position::Kind::oop_acts,
               .board = good(parse_board("Ks7d2c")),
               .moves = {{Move::Kind::check},
                         {Move::Kind::bet, 5},
                         {Move::Kind::bet, 10},
                         {Move::Kind::all_in, 90}},
               .actions = good(parse_actions("x,b33,b66,a"))},
      Position());
  HandPlay play{.combo = aces, .strategy = {0, 0.7, 0.3, 0}, .move_evs = {9.95, 10, 9.5, 7}};
  const MoveQuestion question(decision, play, 0.08);
  std::vector<double> costs;
  costs.reserve(question.choices.size());
  for (const practice::Choice& choice : question.choices) costs.push_back(question.cost(choice));
  EXPECT_THAT(costs, testing::ElementsAre(0, 0, 0, 3));
  EXPECT_EQ(question.choices[3].kind, "size");

  play.is_locked = true;
  EXPECT_FALSE(MoveQuestion(decision, play, 0.08).choices[2].is_right);
  EXPECT_DOUBLE_EQ(tolerance_of({.pot = 16}, {.exploitability_percent = 0.5}), 0.08);
}

TEST(MoveDrill, AForcedLineAsksTheCallAndDealsEachHandByItsWeight) {
  Spot spot = solving::spot_on("Ks7d2c", "QQ+,AKs,65s", "77,KQs,JJ:0.5,98s");
  spot.sizing.oop_turn = {70};
  Solver solver = solving::solved(spot, 2);
  const auto drill = drill_of(solver, {kIp});
  expect_no_loss(*drill_of(solver), 30);
  const auto on_flop = [](const Question& each) {
    return as_move(each).decision->position.board.size() == 3;
  };
  EXPECT_NEAR(sum_over_a_round(*drill, 5, on_flop), 1, 1e-9);

  // Counted by hand: the pairs of hands in which IP has jacks, among all pairs.
  double jacks = 0;
  double all = 0;
  for (const Combo combo : Combo::all()) {
    if (combo.set().overlaps(CardSet(spot.board))) continue;
    const double pairs =
        spot.ip.weight(combo) * spot.oop.combo_count(CardSet(spot.board) | combo.set());
    all += pairs;
    jacks += combo.high().rank() == Rank::jack ? pairs : 0;
  }
  EXPECT_NEAR(sum_over_a_round(*drill, 100,
                               [&](const Question& each) {
                                 return on_flop(each) && each.text.starts_with('J');
                               }),
              jacks / all, 0.025);

  for (const practice::Answer& answer :
       practise(*drill, practice::Dealing::as_the_game, 20, best_choice))
    EXPECT_EQ(drill->recall(answer.question, {})->text, answer.question);
  EXPECT_EQ(drill->recall("AsAd on Ks7d2c after b999", {}), nullptr);
}

// A caller can always check and fold from then on, and so lose no more than the call.
TEST(MoveDrill, ACallThatTheSolveShunsCostsNoMoreThanItsChips) {
  const Spot spot = solving::spot_on("Ks7d2c");
  Solver solver = solving::solved(spot, 2);
  const auto drill = drill_of(solver);
  double worst_as_solved = 0;
  for (const HandPlay& play : solving::position_at(solver, "b35").hands) {
    const auto question = drill->recall(to_string(play.combo) + " on Ks7d2c after b35", {});
    EXPECT_GE(choice_named(*question, "c").value, -spot.flop_bet());
    EXPECT_TRUE(play.strategy[1] < 0.5 || choice_named(*question, "c").value == play.move_evs[1]);
    worst_as_solved = std::min(worst_as_solved, play.move_evs[1]);
  }
  EXPECT_LT(worst_as_solved, -spot.flop_bet());
}

// Aces add 3 chips and 20 points of bet, and the other 45 turns make up for them.
class TurnsOfKs7d2c : public testing::Test {
 protected:
  TurnsOfKs7d2c() {
    for (const Card turn : setup_.table.flop.turns()) {
      const double lift = turn.rank() == Rank::ace ? 1 : -4.0 / 45;
      setup_.table.rows.push_back({turn, {{0.5 + lift / 10, 10 + 3 * lift, 0.4 + 0.2 * lift}}});
    }
  }
  practice::QuestionPointer asked(const char* turn) const {
    return good(turn_drill(setup_))->recall(std::string(turn) + " on Ks7d2c", {});
  }

  TurnDrillSetup setup_{{good(parse_flop("Ks7d2c")), 20}};
};

TEST_F(TurnsOfKs7d2c, AMisjudgedTurnCostsItsChangeInChips) {
  expect_no_loss(*good(turn_drill(setup_)), 50);
  const auto ace = asked("Ah");
  EXPECT_EQ(ace->right_choice().text, "helps,grows");
  EXPECT_NEAR(ace->cost(choice_named(*ace, "hurts,shrinks")), 3 + 0.2 * 20, 1e-9);
  expect_leak(
      *good(turn_drill(setup_)), 800,
      [](const Question& question) {
        return question.text.starts_with('A') ? choice_named(question, "hurts,grows")
                                              : best_choice(question);
      },
      "over,connect > hurts", 3 * 4.0 / 49);
}

TEST_F(TurnsOfKs7d2c, AChangeTooSmallToTellTakesEitherAnswer) {
  EXPECT_EQ(std::ranges::count(asked("9h")->choices, true, &practice::Choice::is_right), 2);
  setup_.tolerance = 0.3;
  const auto nine = asked("9h");
  EXPECT_EQ(std::ranges::count(nine->choices, true, &practice::Choice::is_right), 4);
}

TEST_F(TurnsOfKs7d2c, AReportMayHaveOnlyTheOtherPlayersEquity) {
  setup_.is_opponents = true;
  for (TurnRow& row : setup_.table.rows) row.value = {{row.value[Measure::equity]}};
  const auto ace = asked("Ah");
  EXPECT_EQ(ace->right_choice().text, "hurts");
  EXPECT_NEAR(ace->cost(choice_named(*ace, "helps")), 0.1 * 20, 1e-9);
  setup_.table.rows.clear();
  EXPECT_THAT(refusal(turn_drill(setup_)), HasSubstr("do not say what each turn is worth"));
}

}  // namespace explorer::test::holdem_drills
