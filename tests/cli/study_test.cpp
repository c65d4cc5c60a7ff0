#include "tests/cli/command_line.hpp"

namespace explorer::test {
namespace {

void expect_fits(const json& found, const json& expected) {
  EXPECT_EQ(found["rows"], expected["rows"]);
  for (const auto& [measure, fit] : expected["fits"].items()) {
    EXPECT_NEAR(found["fits"][measure]["r_squared"], fit["r_squared"], 1e-6);
    for (std::size_t term = 0; term < fit["terms"].size(); ++term) {
      const json& ours = found["fits"][measure]["terms"][term];
      EXPECT_EQ(ours["name"], fit["terms"][term]["name"]);
      for (const char* key : {"estimate", "std_error", "clustered_std_error"})
        EXPECT_NEAR(ours[key], fit["terms"][term][key], 1e-6) << measure << ours;
    }
  }
}

}  // namespace

TEST(StudyCommands, OtherSettingsMergeOnlyByConsent) {
  const ScratchFolder folder;
  const std::string run = "study run --equity-only --oop QQ+ --flops - ";
  json_of(run + folder.path("a") + " --ip JJ", "Ks7d2c\t4\n");
  json_of(run + folder.path("b") + " --ip TT", "Kh 7c 2d:2\n");
  const std::string merge = "study merge " + folder.path("a") + " " + folder.path("b");
  expect_refusal(merge, "--mix");
  EXPECT_EQ(json_of(merge + " --mix")["flops_done"], 2);
  EXPECT_THAT(run_line("turn regress " + folder.path("a")).err,
              testing::AllOf(HasSubstr("different settings"), HasSubstr("but for suit: 1")));
  EXPECT_EQ(json_of("turn regress --flop Ks7d2c " + folder.path("a"))["rows"], 49);
}

TEST(StudyCommands, TurnsThatIpNeverCallsForAreNotPassedOffAsSolved) {
  const ScratchFolder folder;
  const std::string ranges = " --oop KK --ip 88 --accuracy 0.1";
  EXPECT_THAT(run_line("turn line Ks7d2c" + ranges).err, HasSubstr("hardly ever calls"));
  EXPECT_THAT(run_line("study run " + folder.path("a") + " --flops -" + ranges, "Ks7d2c").err,
              HasSubstr("no turn rows"));
}

TEST(StudyCommands, ReportsOfDifferentNodesAreNotPooledInSilence) {
  const ScratchFolder folder;
  const auto import = [&](const std::string& moves, const std::string& flop) {
    return run_line("study import " + folder.path("a") + " - --flop " + flop,
                    "Action Line,Root CHECK CHECK " + moves + "\n" + data_bytes("made-up-pio.csv"));
  };
  EXPECT_EQ(import("4h", "AsQdJh").status, 0);
  EXPECT_THAT(import("As CHECK", "JhTh4h").err, HasSubstr("turn-moves=check"));
  EXPECT_EQ(import("As", "JhTh4h").status, 0);
}

TEST(StudyCommands, BareSizesInAHeaderAreReadAloud) {
  const auto read = [](const std::string& bets) {
    return run_line("turn report - --json",
                    "Card\tEquity\tEV\t" + bets + "\tCheck\n" + data_bytes("Ks7d2c-no-header.tsv"));
  };
  EXPECT_NEAR(
      json::parse(
          read("Bet 150\tBet 120\tBet 100\tBet 70\tBet 35").out)["flops"][0]["mean"]["cb_ave"],
      reference("turn-reports")["paste"]["mean"]["cb_ave"], 1e-6);
  EXPECT_THAT(read("Bet 125\tBet 100\tBet 75\tBet 50\tBet 25").err, HasSubstr("read as chips"));
}

TEST(StudyCommands, ReportsAndStudiesRegressAsTheOracleDoes) {
  const json expected = reference("made-up-regression");
  expect_fits(json_of("turn regress " + data_path("made-up-pio.csv")), expected);
  const ScratchFolder folder;
  EXPECT_EQ(json_of("study import " + folder.path("a") + " " +
                    data_path("made-up-pio.csv"))["flops_total"],
            11);
  expect_fits(json_of("turn regress " + folder.path("a")), expected);
  expect_refusal("study import " + folder.path("a") + " " + data_path("Ks7d2c-header.tsv"),
                 "--mix");
  EXPECT_THAT(
      run_line("turn regress " + folder.path("a") + " " + data_path("Ks7d2c-header.tsv")).err,
      HasSubstr("different settings"));
}

TEST(StudyCommands, OwnFactorsRegressAsTheOracleDoes) {
  expect_fits(json_of("turn regress " + data_path("made-up-pio.csv") + kOraclesFactors),
              reference("made-up-own-factors"));
}

}  // namespace explorer::test
