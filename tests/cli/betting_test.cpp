#include "tests/cli/command_line.hpp"
#include "tests/core/blackjack/tables.hpp"

namespace explorer::test {

TEST(BetCommand, PlaysAStrategyFileAsTheReferenceDoes) {
  const json known = reference("blackjack-counting")["cases"][1];
  const json bet = json_of(
      "blackjack-bet --strategy - --penetration 260 --rounds 10,000,000 --unit 25 --bankroll 500",
      strategy_file_of(known).dump());
  EXPECT_NEAR(bet["rounds"], 1e7, 1e4);
  EXPECT_EQ(bet["ramp"], "1,2@1,4@2,8@3,12@4");
  for (const std::string key : {"mean_win", "sd", "flat_mean"})
    EXPECT_NEAR(bet[key], known["results"][key][0], 4 * bet[key + "_error"].get<double>()) << key;
  const double mean = bet["mean_win"];
  const double variance = std::pow(bet["sd"].get<double>(), 2);
  EXPECT_NEAR(bet["score"], 1e6 * mean * mean / variance, 1e-9);
  EXPECT_NEAR(bet["risk_of_ruin"], std::exp(-2 * mean * 500 / variance), 1e-12);
  EXPECT_NEAR(bet["win_an_hour"], mean * 2500, 1e-9);
  EXPECT_EQ(bet["by_true_count"].size(), 21);
  EXPECT_EQ(bet["by_penetration"].back()["penetration"], 286);
  EXPECT_EQ(bet["bankroll_fan"][0]["p50"], 12'500);
}

TEST(BetCommand, FindsARampThatCanBeGivenBack) {
  const std::string table = "blackjack-bet --decks 2 --count ko --indices 0 --rounds 2000000";
  const json best = json_of(table + " --spread 6");
  EXPECT_EQ(json_of(table + " --threads 1 --ramp " + best["ramp"].get<std::string>())["score"],
            best["score"]);
  EXPECT_GT(json_of(table + " --spread 6 --sit-out-below -2")["score"], best["score"]);
}

TEST(BetCommand, SaysThatAGameLoses) {
  const Finished run =
      run_line("blackjack-bet --blackjack-pays 1 --indices 0 --rounds 1000000 --spread 2 --json");
  const json bet = json::parse(run.out);
  EXPECT_THAT(run.err, HasSubstr("loses"));
  for (const char* key : {"n0", "score", "ramp", "unit_for_risk"})
    EXPECT_TRUE(bet.at(key).is_null()) << key;
  EXPECT_EQ(bet["risk_of_ruin"], 1);
}

TEST(BetCommand, RefusesBadInput) {
  expect_refusal("blackjack-bet --penetration 305", "could empty");
  expect_refusal("blackjack-bet --ramp 1,2@", "--ramp");
  expect_refusal("blackjack-bet --ramp 1 --spread 4", "not both");
  expect_refusal("blackjack-bet --decks inf", "infinite");
  expect_refusal("blackjack-bet --strategy " + data_path("aoguru.json"), "another kind of file");
  expect_refusal("blackjack --charlie 8", "--charlie");
}

TEST(CardCommand, SavesACardThatItReadsBack) {
  const ScratchFolder folder;
  const json card =
      json_of("blackjack-card --surrender late --indices 5 --save " + folder.path("card.json"));
  EXPECT_EQ(card["index_plays"].size(), 4);
  EXPECT_EQ(card["insurance_index"], 3);
  EXPECT_EQ(card["plays"][12]["T"], "Rh");
  const json elsewhere = json_of("blackjack-card --soft17 hit --surrender late --strategy " +
                                 folder.path("card.json"));
  EXPECT_EQ(elsewhere["index_plays"], card["index_plays"]);
  EXPECT_THAT(run_line("blackjack-card --count ko --strategy " + folder.path("card.json")).err,
              HasSubstr("other tags"));
  EXPECT_GT(elsewhere["cost"], 0);
  EXPECT_THAT(elsewhere["changed_cells"].dump(), HasSubstr("hard 11"));
}

}  // namespace explorer::test
