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

}  // namespace

TEST(StudyCommands, AKilledRunResumesToTheSameStudy) {
  const ScratchFolder folder;
  const std::string options = " --flops sample:300 --equity-only --oop QQ+,AK --ip JJ-88";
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
  EXPECT_TRUE(status["flops_done"] >= seen && status["flops_done"] < 300) << status;
  EXPECT_EQ(json_of("study run " + killed + options)["flops_done"], 300);
  json_of("study run " + folder.path("whole") + options);
  EXPECT_TRUE(json_of("study export " + killed) == json_of("study export " + folder.path("whole")));
}

TEST(StudyCommands, ShardsFromGnuParallelMergeIntoOneRun) {
  const ScratchFolder folder;
  const std::string options =
      " --flops sample:5 --oop QQ+ --ip JJ,AKs --oop-turn-bets 70 --raises none --accuracy 2";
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

}  // namespace explorer::test
