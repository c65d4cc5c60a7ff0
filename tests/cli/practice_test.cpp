#include "core/practice/history.hpp"
#include "tests/cli/command_line.hpp"

namespace explorer::test {

class PracticeCommands : public testing::Test {
 protected:
  PracticeCommands() {
    using namespace practice;
    const auto table = std::make_shared<Subject>(Subject{"blackjack", "a", "decks=6", "bets"});
    const auto machine =
        std::make_shared<Subject>(Subject{"video-poker", "b", "=My game", "coins", 5});
    const Time time(std::chrono::seconds(86'400));
    good(append_to_history(
        file_,
        std::vector<Entry>{
            {table, {time, "A,5 v 5", "soft 16 v 5", "hit", "hit", false, 0.05, 0.05, 1.2}},
            {machine, {time, "8c 3d Ks 8h 3s", "two pair", "none", "discard all", false, 10, 3, 1}},
            {table, {time, "T,T v 5", "pairs T v 5", "stand", "stand", true, 0, 0.2, 1.2}}}));
  }

  ScratchFolder folder_;
  std::string file_ = folder_.path("strategy-explorer/practice.sqlite");
};

TEST_F(PracticeCommands, ExportGivesEveryAnswerInOrder) {
  const json answers = json_of("practice export --file " + file_)["answers"];
  ASSERT_EQ(answers.size(), 3U);
  for (const auto& [key, value] : json{{"drill", "blackjack"},
                                       {"time", "1970-01-02T00:00:00Z"},
                                       {"question", "A,5 v 5"},
                                       {"answer", "hit"},
                                       {"cost", 0.05}}
                                      .get<std::map<std::string, json>>())
    EXPECT_EQ(answers[0][key], value);
  EXPECT_THAT(run_line("practice export --csv --drill video-poker --file " + file_).out,
              testing::EndsWith("weight,subject\nvideo-poker,1970-01-02T00:00:00Z,8c 3d Ks 8h "
                                "3s,none,10.0,coins,0,two pair,1.0,'=My game\n"));
}

TEST_F(PracticeCommands, SummaryGivesEachSubjectsLossAndLeaks) {
  const json subjects =
      json_of("practice summary --money 10 --rounds-an-hour 100 --file " + file_)["subjects"];
  ASSERT_EQ(subjects.size(), 2U);
  EXPECT_NEAR(subjects[0]["loss"], 0.03, 1e-12);
  EXPECT_NEAR(subjects[0]["loss_an_hour"], 30, 1e-9);
  EXPECT_EQ(subjects[0]["leaks"][0]["topic"], "soft 16 v 5");
  EXPECT_EQ(subjects[1]["loss_share"], 2);
  EXPECT_EQ(json_of("practice summary --last 1 --file " + file_)["subjects"][0]["loss"], 0);
}

TEST_F(PracticeCommands, RefuseWhatIsNoHistory) {
  expect_refusal("practice export --file " + folder_.path("none"), "no such file");
  expect_refusal(
      "practice export --file " + folder_.write("a.study", data_bytes("version-1/turns.study")),
      "not a practice history");
  expect_refusal("practice export --drill bridge --file " + file_, "not one of");
  expect_refusal("practice summary --money 5 --file " + file_, "--rounds-an-hour");
}

}  // namespace explorer::test
