#include "tests/cli/command_line.hpp"

namespace explorer::test {

TEST(BlackjackCommand, GivesTheContractsKeys) {
  const json classic = json_of("blackjack --preset classic --upcard 5 --hand A,5 --threads 1");
  EXPECT_NEAR(classic["overall_ev"], -0.0242081, 1e-7);
  EXPECT_NEAR(classic["grid"]["soft"]["16"]["stand"], -0.17, 0.005);
  EXPECT_NEAR(classic["hand"]["hit"], 0.07, 0.005);
  EXPECT_EQ(classic["hand"]["best"], "hit");
  EXPECT_EQ(classic["hand"].size(), 3);
  EXPECT_EQ(classic["grid"]["hard"].size(), 18);
}

TEST(BlackjackCommand, TakesEveryReferenceTableByItsFlags) {
  const json expected = reference("blackjack-finite");
  for (const json& table : expected["cases"]) {
    std::string line = "blackjack";
    for (const auto& [flag, value] : table["rules"].items())
      line += " --" + flag + " " +
              (value.is_string()    ? value.get<std::string>()
               : value.is_boolean() ? ""
                                    : value.dump());
    EXPECT_NEAR(json_of(line)["overall_ev"], table["overall_ev"], 1e-9) << line;
  }
  EXPECT_NEAR(json_of("blackjack --preset downtown --decks 6")["overall_ev"], -0.006153891229248358,
              1e-9);
}

TEST(BlackjackCommand, Counts) {
  const json count = json_of("blackjack-count --decks 2 --count zen");
  EXPECT_NEAR(count["betting_correlation"], 0.96, 0.02);
  EXPECT_EQ(count["counts"].size(), 21);
  const json ko = json_of("blackjack-count --decks 1 --count ko");
  EXPECT_EQ(ko["count_kind"], "running");
  EXPECT_GT(ko["play_changes"][0]["gain"], ko["play_changes"][9]["gain"]);
}

TEST(VideoPokerCommands, GiveTheContractsKeys) {
  EXPECT_NEAR(
      json_of("video-poker analyze --game jacks-9-6 --pay full-house=40 --pay flush=25")["return"],
      0.9729843375, 1e-9);
  EXPECT_NEAR(json_of("video-poker analyze --strategy-royal 0")["royal_every"], 87047.22, 0.01);
  const json curve = json_of("video-poker curve --at 2500,10000");
  EXPECT_NEAR(curve["points"][1]["royal_every"], 37789.57, 0.01);
  EXPECT_NEAR(curve["break_even_royal"], 15131.35, 0.01);
  const json holds = json_of("video-poker hand --strategy-royal 40000 JK Th Jh Qh Ah")["holds"];
  EXPECT_EQ(holds.size(), 32);
  EXPECT_EQ(holds[0]["cards"], json({"Th", "Jh", "Qh", "Ah"}));
  EXPECT_NEAR(holds[0]["ev"], 836.75, 1e-9);
}

TEST(VideoPokerCommands, ASavedGameCanBePassedBack) {
  const std::string file =
      run_line("video-poker game --game double-double-9-6 --pay full-house=50 --json").out;
  EXPECT_NEAR(json_of("video-poker analyze --game -", file)["return"], 1.0006695617, 1e-9);
}

TEST(VideoPokerCommands, Advise) {
  EXPECT_EQ(json_of("video-poker why --from 50000 --to 60000")["overtakes"][0]["overtake"],
            "2 to a royal > one pair");
  EXPECT_NEAR(json_of("video-poker goal --royal-every 31892")["return"], 0.9181, 1e-3);
  EXPECT_NEAR(json_of("video-poker card --game jacks-9-6")["return"], 0.99544, 2e-4);
  // One hand with one bet loses it all as often as nothing is made.
  EXPECT_NEAR(
      json_of("video-poker risk --game jacks-9-6 --bankroll 5 --hands 1")["strategies"][0]["broke"],
      10872274993896.0 / 19933230517200, 1e-12);
}

TEST(TurnCommands, ClassifyAndReport) {
  const json classified = json_of("turn classify AsQdJh");
  EXPECT_EQ(classified["flop_bet_percent"], 25);
  EXPECT_EQ(classified["turn_pot"], 24.0);
  EXPECT_EQ(
      classified["cards"][3],
      json::parse(
          R"({"card":"Ks","position":"top-mid","pair":false,"connect":true,"straight":true,"flush":false,"rag":false})"));
  EXPECT_EQ(json_of("turn classify As3d4h --no-wheel")["turn_pot"], 27.2);
  EXPECT_NEAR(
      json_of("turn report -",
              data_bytes("Ks7d2c-japanese-excel.csv"))["flops"][0]["cards"][0]["delta"]["cb_ave"],
      -0.112247143, 1e-6);
  EXPECT_THAT(
      run_line("turn classify AsQdJh --csv").out,
      testing::StartsWith("card,position,pair,connect,straight,flush,rag\nAh,top,1,0,0,0,0\n"));
}

TEST(CommandLine, BadInputExitsWithTwoAndQuotesIt) {
  for (const auto& [line, quoted] : std::vector<std::pair<std::string, std::string>>{
           {"", "command"},
           {"poker", "poker"},
           {"turn", "command"},
           {"blackjack --decks 9", "\"9\""},
           {"blackjack --soft17 maybe", "\"maybe\""},
           {"blackjack --preset reno", "\"reno\""},
           {"blackjack --upcard X", "\"X\""},
           {"blackjack --hand A,5", "--upcard"},
           {"blackjack --threads 0", "\"0\""},
           {"blackjack --blackjack-pays nan", "\"nan\""},
           {"blackjack --json --csv", "--csv"},
           {"blackjack --decks 1 --upcard A --hand A,A,A,A", "cannot deal"},
           {"video-poker analyze --royal -5", "\"-5\""},
           {"video-poker analyze --pay flash=3", "\"flash\""},
           {"video-poker analyze --pay flush=1e20", "flush"},
           {"video-poker analyze --game nope", "\"nope\""},
           {"video-poker hand AsKsQsJs", "has 4"},
           {"video-poker hand --game jacks-9-6 AsKsQsJsJK", "\"JK\""},
           {"video-poker curve --at 1,x", "\"x\""},
           {"video-poker goal --royal-every 100", "25425"},
           {"turn classify AsAsKd", "As appears twice"},
           {"turn report missing.csv", "missing.csv"}}) {
    expect_refusal(line, quoted);
  }
}

}  // namespace explorer::test
