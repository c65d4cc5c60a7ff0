#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "tests/cli/command_line.hpp"

namespace explorer::test {
namespace {

pid_t spawn(std::string command) {
  std::string shell = "sh";
  std::string flag = "-c";
  const std::array<char*, 4> arguments{shell.data(), flag.data(), command.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, "sh", nullptr, nullptr, arguments.data(), environ) != 0)
    throw std::runtime_error("no shell");
  return child;
}

int wait_for(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return status;
}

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

void expect_to_resume_after_a_kill(int flops, const std::string& game) {
  const ScratchFolder folder;
  const std::string options = " --flops sample:" + std::to_string(flops) + game;
  const std::string killed = folder.path("killed");
  const pid_t child =
      spawn("exec " EXPLORER_CLI_PATH " study run " + killed + options + " >/dev/null");
  int seen = 0;
  while (seen < 3 && waitpid(child, nullptr, WNOHANG) == 0) {
    const Finished status = run_line("study status --json " + killed);
    seen = status.status == 0 ? json::parse(status.out)["flops_done"].get<int>() : 0;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  kill(child, SIGKILL);
  ASSERT_TRUE(WIFSIGNALED(wait_for(child)));
  const json status = json_of("study status " + killed);
  EXPECT_TRUE(status["flops_done"] >= seen && status["flops_done"] < flops) << status;
  EXPECT_EQ(json_of("study run " + killed + options)["flops_done"], flops);
  json_of("study run " + folder.path("whole") + options);
  EXPECT_TRUE(json_of("study export " + killed) == json_of("study export " + folder.path("whole")));
}

}  // namespace

TEST(StudyCommands, AKilledRunResumesToTheSameStudy) {
  expect_to_resume_after_a_kill(300, " --equity-only --oop QQ+,AK --ip JJ-88");
}

TEST(StudyCommands, SoDoesOneOfAFollowedLine) {
  expect_to_resume_after_a_kill(
      20,
      " --oop QQ+,65s --ip JJ,AKs --oop-turn-bets 70 --raises none --accuracy 2 "
      "--follow x,b50 --ip-flop-bets 50 --rake 5 --rake-cap 2");
}

TEST(StudyCommands, ShardsFromGnuParallelMergeIntoOneRun) {
  const ScratchFolder folder;
  const std::string options =
      " --flops sample:5 --oop QQ+ --ip JJ,AKs --oop-turn-bets 70 --raises none --accuracy 2 "
      "--follow b50 --oop-flop-bets 50 --player ip --rake 5";
  ASSERT_EQ(wait_for(spawn("parallel " EXPLORER_CLI_PATH " study run " + folder.path("part{}") +
                           options + " --threads 1 --shard {}/3 ::: 1 2 3 >/dev/null")),
            0);
  const std::string merge = "study merge " + folder.path("merged") + " " + folder.path("part3") +
                            " " + folder.path("part1") + " " + folder.path("part2");
  EXPECT_EQ(json_of(merge)["flops_done"], 5);
  const std::string once = file_bytes(folder.path("merged"));
  json_of(merge);
  EXPECT_TRUE(file_bytes(folder.path("merged")) == once);
  json_of("study run " + folder.path("whole") + options);
  EXPECT_TRUE(json_of("study export " + folder.path("merged")) ==
              json_of("study export " + folder.path("whole")));
  expect_refusal("study run " + folder.path("whole") + options + " --pot 20", "pot=20");
  expect_refusal("study run " + folder.path("whole") + options + " --shard 4/3", "4/3");
}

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
