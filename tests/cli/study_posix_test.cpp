// Studies in processes of their own.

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

}  // namespace explorer::test
