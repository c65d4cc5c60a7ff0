#include "tests/cli/command_line.hpp"

namespace explorer::test {

TEST(PokerCommands, GiveManyHandsAndMoney) {
  const std::string options =
      " --game jacks-9-6 --play 10 --coin 0.25 --cash-back 0.5 --hands-an-hour 600";
  const json analysis = json_of("video-poker analyze" + options);
  EXPECT_NEAR(analysis["variance"], 19.514676427, 1e-6);
  EXPECT_NEAR(analysis["deal_variance"], 1.966388674, 1e-6);
  EXPECT_NEAR(analysis["sd_per_hand"], 6.100178, 1e-6);
  EXPECT_NEAR(analysis["return_with_cash_back"], 1.000439043695, 1e-9);
  EXPECT_NEAR(analysis["money_an_hour"], 7500 * 0.000439043695, 1e-6);
  const json risk = json_of("video-poker risk --bankroll 500 --hands 20 --ruin 10" + options);
  EXPECT_EQ(risk["money_an_hour"], analysis["money_an_hour"]);
  EXPECT_NEAR(risk["sd_per_deal"], 5 * std::sqrt(10) * 6.100178, 1e-4);
  EXPECT_NEAR(risk["money_sd_an_hour"], 1.25 * std::sqrt(6000) * 6.100178, 1e-3);
  // Near break-even the root is close to the normal approximation's.
  const double normal =
      -std::log(0.1) * std::pow(risk["sd_per_deal"].get<double>(), 2) / (2 * 50 * 0.000439043695);
  EXPECT_NEAR(risk["bankroll_for_ruin"].get<double>() / normal, 1, 0.02);
}

TEST(PokerCommands, TheCurveNamesItsChangesFromThePointBefore) {
  const json points = json_of("video-poker curve --at 8000,9000,9000")["points"];
  EXPECT_FALSE(points[0].contains("changes"));
  EXPECT_EQ(points[1]["changes"], json::array({"QJTs > 2P"}));
  EXPECT_EQ(points[2]["changes"], json::array());
  EXPECT_NEAR(json_of("video-poker curve --at 50000")["points"][0]["more_royals"],
              39349.55 / 31891 - 1, 1e-4);
}

TEST(PokerCommands, ACardIsShortenedAndRearranged) {
  const json card = json_of("video-poker card --game jacks-9-6 --lines 20");
  EXPECT_EQ(card["lines"].size(), 20);
  EXPECT_LT(card["loss"], 0.001);
  const json own = json_of("video-poker card --game jacks-9-6 --lines 20 --keep 2,1");
  ASSERT_EQ(own["lines"].size(), 3);
  EXPECT_EQ(own["lines"][1]["hold"], card["lines"][0]["hold"]);
  EXPECT_GT(own["loss"], 0.1);
}

TEST(PokerCommands, AnswerTheArcadePlayer) {
  EXPECT_NEAR(
      json_of("video-poker wait --hours 100 --hands-an-hour 393.4955")["chances"][1]["exactly"],
      std::exp(-1), 1e-6);
  EXPECT_NEAR(json_of("video-poker tournament --target 4400 --hands 1")["chance"], 1 / 39349.55,
              1e-10);
  EXPECT_NEAR(json_of("video-poker wheel --royal 15131")["break_even_wheel_mean"], 69, 0.01);
  EXPECT_EQ(
      json_of(
          "video-poker risk --bankroll 100 --hands 9 --doubles 1 --strategy-royal 0")["strategies"]
          .size(),
      4);
}

TEST(PokerCommands, ListGamesAndCompareAFamily) {
  EXPECT_GE(json_of("video-poker games")["games"].size(), 43);
  const json family = json_of("video-poker family --game deuces-nsud --pay five-of-a-kind=75");
  EXPECT_EQ(family["title"], "Deuces Wild 25/15/10/4/4/3");
  EXPECT_EQ(family["relatives"][0]["id"], "loose-deuces-17-10");
  // Published: Joker Poker returns 100.65% at full pay, and 98.44% at 940/17.
  const json joker = json_of("video-poker family --game joker-kings-940-17");
  EXPECT_EQ(joker["place"], 2);
  EXPECT_EQ(joker["places"], 2);
  EXPECT_EQ(json_of("video-poker family --game joker-kings --pay flush=30")["places"], 3);
}

TEST(PokerCommands, WarnOfASlipAndRefuseBadInput) {
  const Finished slip = run_line("video-poker analyze --game jacks-9-6 --pay full-house=4");
  EXPECT_EQ(slip.status, 0);
  EXPECT_THAT(slip.err, HasSubstr("can never pay"));
  expect_refusal("video-poker analyze --play 101", "--play");
  expect_refusal("video-poker analyze --play 2.5", "--play");
  expect_refusal("video-poker analyze --cash-back -1", "--cash-back");
  expect_refusal("video-poker risk --play 10 --bankroll 49 --hands 5", "bankroll");
  expect_refusal("video-poker card --lines 0", "--lines");
  expect_refusal("video-poker card --game jacks-9-6 --keep 1:1", "--keep");
  expect_refusal("video-poker wheel --game jacks-9-6", "no bonus wheel");
}

}  // namespace explorer::test
