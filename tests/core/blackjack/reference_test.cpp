#include "tests/core/blackjack/tables.hpp"

namespace explorer::test::blackjack_reference {
namespace {

using namespace blackjack;

void expect_dealer(const DealerOutcomes& dealer, const json& expected, const char* blackjack_key) {
  for (int total = 17; total <= 21; ++total)
    EXPECT_NEAR(dealer.totals[total - 17], expected[std::to_string(total)], 1e-12);
  EXPECT_NEAR(dealer.blackjack, expected[blackjack_key], 1e-12);
  EXPECT_NEAR(dealer.bust, expected["bust"], 1e-12);
}

void expect_table(const json& table) {
  const Analysis analysis = analysis_of(setup_of(table["rules"]));
  EXPECT_NEAR(analysis.overall_ev(), table["overall_ev"], 1e-9) << table["id"];
  for (const json& hand : table.value("hands", json::array())) {
    const Decision decision = decision_of(analysis, hand["hand"], hand["upcard"]);
    for (const Action action : {Action::stand, Action::hit, Action::double_down, Action::split}) {
      if (!hand.contains(to_string(action))) continue;
      EXPECT_NEAR(decision.ev[action].value_or(9), hand[to_string(action)], 1e-9)
          << table["id"] << hand;
    }
  }
}

double ev_of(const json& rules, const std::string& hand, const std::string& upcard, Action action) {
  return decision_of(analysis_of(setup_of(rules)), hand, upcard).ev[action].value();
}

}  // namespace

TEST(Blackjack, ClassicMatchesTheReference) {
  const json expected = reference("blackjack-classic");
  const Analysis analysis = analysis_of(good(find_preset("classic")));
  EXPECT_NEAR(analysis.overall_ev(), expected["overall_ev"], 1e-12);
  for (const Value upcard : kValues) {
    expect_dealer(analysis.dealer(upcard), expected["dealer"][to_string(upcard)], "bj");
    const json& grid = expected["grid"][to_string(upcard)];
    const GridColumn column = grid_column(analysis, upcard);
    ASSERT_EQ(column.size(), 29);
    for (const GridCell& cell : column) {
      const json& row = cell.row.kind == Row::Kind::blackjack
                            ? grid["blackjack"]
                            : grid[cell.row.kind == Row::Kind::hard ? "hard" : "soft"]
                                  [std::to_string(cell.row.number)];
      for (const Action action : kActions) {
        ASSERT_EQ(cell.decision.ev[action].has_value(), row.contains(to_string(action)));
        EXPECT_NEAR(cell.decision.ev[action].value_or(0), row.value(to_string(action), 0.0), 1e-12);
      }
      EXPECT_TRUE(cell.exceptions.empty());
    }
  }
}

TEST(Blackjack, FiniteShoesMatchTheReference) {
  const json expected = reference("blackjack-finite");
  ASSERT_EQ(expected["cases"].size(), 15);
  for (const json& table : expected["cases"]) expect_table(table);
  for (const json& table : expected["dealer"]) {
    const Analysis analysis =
        analysis_of(setup_of({{"decks", table["decks"]},
                              {"soft17", table["dealer_soft17"] == "H17" ? "hit" : "stand"}}));
    for (const Value upcard : kValues)
      expect_dealer(analysis.dealer(upcard), table["by_upcard"][std::to_string(points(upcard))],
                    "blackjack");
  }
}

TEST(Blackjack, OriginalBetsOnlyAndCharliesMatchTheReference) {
  const json expected = reference("blackjack-more-rules");
  ASSERT_EQ(expected["cases"].size(), 13);
  for (const json& table : expected["cases"]) expect_table(table);
}

TEST(Blackjack, ACharlieHasWonAndDrawsNoMore) {
  const Analysis analysis = analysis_of(setup_of({{"charlie", 5}}));
  const Decision decision = decision_of(analysis, "2,2,2,3,3", "T");
  EXPECT_NEAR(*decision.ev[Action::stand], 1, 1e-15);
  EXPECT_FALSE(decision.ev[Action::hit]);
  EXPECT_THAT(refusal(analysis.decide(good(parse_hand("2,2,2,2,3,3")), Value::ten)),
              HasSubstr("already won"));
  EXPECT_THAT(refusal(analyze({.charlie = 4}, Shoe::of_decks(1))), HasSubstr("charlie"));
}

TEST(BlackjackPitfall, ThePeekChangesThePlayersDraws) {
  EXPECT_NEAR(ev_of(json::object(), "A,8", "T", Action::hit), -0.087616, 5e-7);
}

TEST(BlackjackPitfall, TwentyOneAfterASplitIsNoBlackjack) {
  EXPECT_NEAR(ev_of({{"split-hands", 2}}, "A,A", "6", Action::split), 0.682366, 5e-7);
}

TEST(BlackjackPitfall, AnExactSplitDecidesNinesAgainstAnAce) {
  const Decision decision =
      decision_of(analysis_of(setup_of({{"decks", 1}, {"soft17", "hit"}})), "9,9", "A");
  EXPECT_NEAR(*decision.ev[Action::split], -0.183940, 5e-7);
  EXPECT_NEAR(*decision.ev[Action::stand], -0.186130, 5e-7);
  EXPECT_EQ(decision.best(), Action::split);
}

TEST(BlackjackPitfall, WithNoHoleCardBlackjackTakesTheDouble) {
  EXPECT_NEAR(ev_of({{"decks", 8}, {"hole", "none"}}, "6,5", "T", Action::hit), 0.032111, 5e-7);
  EXPECT_NEAR(ev_of({{"decks", 8}, {"hole", "none"}}, "6,5", "T", Action::double_down), 0.009954,
              5e-7);
}

TEST(BlackjackPitfall, DealerBlackjackDependsOnThePlayersCards) {
  EXPECT_NEAR(analysis_of(setup_of({{"decks", 1}, {"split-hands", 2}})).overall_ev(), 0.001531,
              5e-7);
}

TEST(BlackjackPitfall, EarlySurrenderIsChosenBeforeThePeek) {
  const Decision decision =
      decision_of(analysis_of(setup_of({{"surrender", "early"}})), "7,T", "A");
  EXPECT_NEAR(*decision.ev[Action::stand], -0.476, 5e-4);
  EXPECT_EQ(decision.ev[Action::surrender], -0.5);
  EXPECT_EQ(decision.best(), Action::surrender);
}

TEST(BlackjackPitfall, AShoeThatCanRunOutIsRefused) {
  EXPECT_THAT(refusal(analyze({}, good(parse_shoe("0,0,0,0,0,0,0,0,0,4")))), HasSubstr("run out"));
  EXPECT_THAT(refusal(analyze({}, Shoe())), HasSubstr("run out"));
  // Five tens cover a bust and the dealer's two cards, and every round is a push.
  EXPECT_NEAR(
      analysis_of(setup_of({{"shoe", "0,0,0,0,0,0,0,0,0,5"}, {"split-hands", 1}})).overall_ev(), 0,
      1e-15);
}

TEST(Blackjack, SurrenderAndInsuranceFollowTheirDefinitions) {
  // One deck less 9, 7 and the ace: 16 tens in 49 cards.
  EXPECT_NEAR(
      ev_of({{"decks", 1}, {"hole", "none"}, {"surrender", "late"}}, "9,7", "A", Action::surrender),
      -16.0 / 49 - 0.5 * 33 / 49, 1e-15);
  EXPECT_NEAR(good(analysis_of(setup_of({{"decks", 1}})).insurance_ev(good(parse_hand("9,7")))),
              (2.0 * 16 - 33) / 49, 1e-15);
}

TEST(Blackjack, RefusesWhatCannotBeDealt) {
  const Analysis analysis = analysis_of(setup_of({{"shoe", "1,0,0,0,0,0,0,1,0,30"}}));
  EXPECT_THAT(refusal(analysis.decide({Value::eight, Value::eight}, Value::ten)),
              HasSubstr("cannot deal \"8,8\""));
  EXPECT_THAT(refusal(analysis.decide({Value::ten, Value::ten}, Value::five)), HasSubstr("no 5"));
  EXPECT_THAT(refusal(analysis.decide({Value::eight, Value::ten}, Value::ace)),
              HasSubstr("never played"));
  EXPECT_THAT(refusal(parse_shoe("1,2,3")), HasSubstr("has 3"));
  EXPECT_THAT(refusal(parse_shoe("1001,4,4,4,4,4,4,4,4,16")), HasSubstr("1000"));
  EXPECT_THAT(refusal(parse_hand("K,Q,2")), HasSubstr("bust"));
}

// With one deck, 12 stands against a 4, but the reference has 2,T hitting.
TEST(Blackjack, TheGridMarksExceptions) {
  const GridColumn column = grid_column(analysis_of(setup_of({{"decks", 1}})), Value::four);
  const GridCell& cell = *find_cell(column, {Row::Kind::hard, 12});
  EXPECT_EQ(cell.decision.best(), Action::stand);
  ASSERT_FALSE(cell.exceptions.empty());
  EXPECT_EQ(to_string(cell.exceptions.front().hand), "2,T");
  EXPECT_NEAR(cell.exceptions.front().gain, 0.21183888240998622 - 0.19395543934956858, 1e-9);
}

}  // namespace explorer::test::blackjack_reference
