#include "core/common/assert.hpp"
#include "core/holdem/equity.hpp"
#include "core/holdem/solver/shared_solver.hpp"
#include "core/holdem/turns/verdict.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::lines {
namespace {

using namespace holdem;

SolveSetup line_of(const std::string& flop, const std::string& oop = "QQ+,AKs,65s") {
  return {{good(parse_board(flop)), good(parse_range(oop)), good(parse_range("77,KQs,JJ"))}};
}

struct Solved {
  explicit Solved(const SolveSetup& setup)
      : solver(setup.spot, good(Solver::create(setup.spot, setup.options))) {
    good(solver.improve(setup, {},
                        [this](const Accuracy& accuracy, std::optional<SolvedLine> found) {
                          EXPECT_EQ(found.has_value(), accuracy.exploitability_percent <= 10);
                          if (found) line = std::move(*found);
                        },
                        {}));
  }
  SharedSolver solver;
  SolvedLine line;
};

TEST(SolvedLines, LookingEarlyChangesNoResult) {
  const SolveSetup setup = line_of("Ks7d2c");
  Solver plain = good(Solver::create(setup.spot, setup.options));
  while (!plain.is_done()) plain.step();
  const Solved looked(setup);
  EXPECT_TRUE(looked.line.is_done);
  EXPECT_EQ(looked.line.accuracy.iterations, plain.accuracy().iterations);
  EXPECT_EQ(looked.line.solution.turns, good(plain.solution()).turns);
}

TEST(SolvedLines, AFlopAlikeButForSuitIsTheSolveOfThatFlop) {
  Solved first(line_of("Ks7s2c"));
  const SolveSetup other = line_of("Kh7h2s");
  Solved second(other);
  RecentLines recent;
  recent.add(first.line);
  const TurnTable recalled = recent.find(other).value().solution.turns.value();
  ASSERT_EQ(recalled.flop, second.line.solution.turns->flop);
  for (auto row = recalled.rows.begin(); const TurnRow& solved : second.line.solution.turns->rows) {
    ASSERT_EQ(row->card, solved.card);
    EXPECT_NEAR(*(row++)->value[Measure::ev], *solved.value[Measure::ev], 0.1)
        << to_string(solved.card);
  }

  const Steps path = good(parse_steps("b35,c,Ah"));
  const Position borrowed = good(first.solver.position_at(other.spot, path));
  const Position own = good(second.solver.position_at(other.spot, path));
  EXPECT_EQ(borrowed.board, own.board);
  EXPECT_EQ(to_string(std::get<Card>(borrowed.history.back().what)), "Ah");
  EXPECT_TRUE(std::ranges::equal(borrowed.waiting_hands, own.waiting_hands, {}, &HandPlay::combo,
                                 &HandPlay::combo));
  ASSERT_EQ(borrowed.hands.size(), own.hands.size());
  for (std::size_t hand = 0; hand < own.hands.size(); ++hand) {
    EXPECT_EQ(borrowed.hands[hand].combo, own.hands[hand].combo);
    EXPECT_NEAR(borrowed.hands[hand].equity, own.hands[hand].equity, 0.01);
  }
}

TEST(SolvedLines, ARangeThatTellsSuitsApartOrAFinerAccuracyIsSolvedAnew) {
  RecentLines recent;
  recent.add(Solved(line_of("Ks7s2c", "QQ+,As5s")).line);
  EXPECT_TRUE(recent.find(line_of("Ks7s2d", "QQ+,As5s")));
  EXPECT_FALSE(recent.find(line_of("Kh7h2c", "QQ+,As5s")));
  SolveSetup finer = line_of("Ks7s2c", "QQ+,As5s");
  finer.options.accuracy = 0.001;
  EXPECT_FALSE(recent.find(finer));
}

TEST(SolvedLines, ALockTellsSuitsApartByItsCardsAndItsHands) {
  const auto locked = [](const std::string& flop, const std::string& turn,
                         const std::string& hands) {
    Spot spot = line_of(flop).spot;
    spot.locks = {{good(parse_steps("b35,c," + turn)), good(parse_range(hands)), {{Action(), 1}}}};
    return spot;
  };
  const Spot first = locked("Ks7s2c", "3s", "AsKs,QQ");
  EXPECT_TRUE(renaming_between(first, locked("Kh7h2c", "3h", "AhKh,QQ")));
  EXPECT_FALSE(renaming_between(first, locked("Kh7h2c", "3s", "AhKh,QQ")));
  EXPECT_FALSE(renaming_between(first, locked("Kh7h2c", "3h", "AsKs,QQ")));
}

TEST(SolveSettings, EachReadsWhatItWritesAndBadTextChangesNothing) {
  SolveSetup setup;
  for (const SolveSetting setting : kSolveSettings.values()) {
    const std::string text = setting == SolveSetting::raises ? "2.5x,allin" : "42";
    good(assign(setup, setting, text));
    EXPECT_THAT(refusal(assign(setup, setting, "junk")), HasSubstr("junk"));
    EXPECT_EQ(setting_value(setup, setting), text);
  }
}

TEST(Verdicts, NameTheRankOrTheSuitThatHelpsMost) {
  TurnTable table{good(parse_flop("Ks7s2c"))};
  for (const Card turn : table.flop.turns())
    table.rows.push_back({turn, {{std::nullopt, turn.suit() == Suit::spades ? -4.0 : 0.0}}});
  for (TurnRow& row : table.rows) *row.value[Measure::ev] += row.card.rank() == Rank::ace ? 3 : 0;
  const TurnVerdict verdict = judge_turns(table, Measure::ev).value();
  EXPECT_EQ(std::get<Rank>(verdict.most.cards), Rank::ace);
  EXPECT_NEAR(verdict.most.delta, 2 + 32.0 / 49, 1e-12);  // Eleven spades and four aces.
  EXPECT_EQ(std::get<Suit>(verdict.least.cards), Suit::spades);
  EXPECT_FALSE(judge_turns(table, Measure::equity));
}

TEST(Invariants, RoundingIsTakenOffAndMoreIsAFault) {
  EXPECT_EQ(within_rounding(1 + 1e-12, 0, 1), 1);
  EXPECT_THROW(within_rounding(1.01, 0, 1), BrokenInvariant);
  EXPECT_THROW(within_rounding(std::nan(""), 0, 1), BrokenInvariant);
}

}  // namespace

}  // namespace explorer::test::lines
