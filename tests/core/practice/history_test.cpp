#include <SQLiteCpp/Database.h>

#include <thread>

#include "core/common/files.hpp"
#include "core/practice/logbook.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::history {

using namespace practice;

class PracticeHistory : public testing::Test {
 protected:
  static Answer answer(int number) {
    return {Time(std::chrono::milliseconds(1'798'626'329'000 + number)),
            "A,5 v 5",
            "soft 16 v 5",
            "ヒット'; --",
            "hit",
            false,
            0.1 + number,
            0.25,
            1.0 / 3};
  }
  void run_sql(const std::string& sql) const {
    SQLite::Database(path_to_utf8(file_), SQLite::OPEN_READWRITE).exec(sql);
  }
  void store(const Subject& subject, int number) const {
    good(append_to_history(file_,
                           std::vector{Entry{std::make_shared<Subject>(subject), answer(number)}}));
  }

  ScratchFolder folder_;
  std::filesystem::path file_ = path_from_utf8(folder_.path("設定/practice.sqlite"));
  Subject table_{"blackjack", "decks=6", "Six decks", "bets"};
  Subject machine_{"video-poker", "decks=6", "Jacks", "coins", 5};
};

TEST_F(PracticeHistory, KeepsAnswersWholeAndBySubject) {
  EXPECT_TRUE(good(read_history(file_)).empty());
  good(clear_history(file_, {}));
  EXPECT_FALSE(std::filesystem::exists(file_));

  store(table_, 0);
  store(machine_, 1);
  store(table_, 2);
  const std::vector<Entry> all = good(read_history(file_));
  ASSERT_EQ(all.size(), 3U);
  EXPECT_EQ(*all[1].subject, machine_);
  EXPECT_EQ(all[1].answer, answer(1));
  EXPECT_EQ(practice::to_string(all[0].answer.time), "2026-12-30T10:25:29Z");
  EXPECT_EQ(good(read_history(file_, table_)).size(), 2U);

  good(clear_history(file_, table_));
  EXPECT_TRUE(good(read_history(file_, table_)).empty());
  EXPECT_EQ(good(read_history(file_)).size(), 1U);
  good(clear_history(file_, {}));
  EXPECT_TRUE(good(read_history(file_)).empty());
}

TEST_F(PracticeHistory, OpensTheFirstVersionUnchanged) {
  const std::string bytes = data_bytes("version-1/practice.sqlite");
  const std::string file = folder_.write("old.sqlite", bytes);
  const std::vector<Entry> all = good(read_history(file));
  std::set<std::string> drills;
  for (const Entry& entry : all) drills.insert(entry.subject->drill);
  EXPECT_THAT(drills, testing::ElementsAre("blackjack", "blackjack-with-count", "counting",
                                           "holdem", "turn", "video-poker"));
  EXPECT_EQ(std::ssize(all),
            SQLite::Database(file).execAndGet("SELECT count(*) FROM answers").getInt());
  EXPECT_EQ(file_bytes(file), bytes);
}

TEST_F(PracticeHistory, TwoWritersLoseNothing) {
  const auto write_many = [this](int first) {
    Logbook logbook(file_);
    for (int number = first; number < first + 25; ++number) {
      logbook.add(table_, answer(number));
      // On a slow disk the other may outlast its patience, and the answer then waits.
      while (!logbook.write()) std::this_thread::yield();
    }
  };
  {
    const std::jthread other(write_many, 25);
    write_many(0);
  }
  const std::vector<Answer> answers = Logbook(file_).read(table_).answers;
  ASSERT_EQ(answers.size(), 50U);
  for (int number = 0; number < 50; ++number) EXPECT_EQ(answers[number], answer(number));
}

#ifndef _WIN32  // It needs fork and signals.
TEST_F(PracticeHistory, AKillInMidWriteLosesNoEarlierAnswer) {
  store(table_, 0);
  const auto die_writing = [this] {
    SQLite::Database database(path_to_utf8(file_), SQLite::OPEN_READWRITE);
    database.exec(
        "PRAGMA cache_size = 1; BEGIN; DELETE FROM answers; CREATE TABLE filler AS SELECT "
        "zeroblob(500000)");
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(die_writing(), testing::KilledBySignal(SIGKILL), "");
  ASSERT_TRUE(std::filesystem::exists(path_to_utf8(file_) + "-journal"));
  EXPECT_EQ(good(read_history(file_)).size(), 1U);
}
#endif

TEST_F(PracticeHistory, AnswersWaitWhileTheDiskIsFull) {
  Logbook logbook(file_);
  logbook.add(table_, answer(0));
  EXPECT_FALSE(logbook.read(table_).trouble);
  {
    const FullDisk full(100);
    logbook.add(table_, answer(1));
    const Logbook::Reading reading = logbook.read(table_);
    EXPECT_EQ(reading.answers.size(), 2U);
    EXPECT_THAT(reading.trouble.value().text(), HasSubstr("could not be read or written"));
    EXPECT_EQ(good(logbook.read_all()).size(), 2U);
  }
  EXPECT_FALSE(logbook.read(table_).trouble);
  EXPECT_EQ(good(read_history(file_)).size(), 2U);
}

TEST_F(PracticeHistory, RefusesAndLeavesWhatItCannotRead) {
  const auto expect_left = [this](const std::string& cause) {
    const std::string before = file_bytes(file_);
    Logbook logbook(file_);
    logbook.add(table_, answer(1));
    const Logbook::Reading reading = logbook.read(table_);
    EXPECT_THAT(reading.trouble.value().text(), HasSubstr(cause));
    EXPECT_EQ(reading.answers.size(), 1U);
    EXPECT_THAT(refusal(logbook.clear({})), HasSubstr(cause));
    EXPECT_EQ(file_bytes(file_), before);
  };
  store(table_, 0);
  run_sql("UPDATE answers SET cost = 'much'");
  EXPECT_THAT(refusal(read_history(file_)), HasSubstr("damaged (a number is unreadable)"));
  run_sql("DROP TABLE answers");
  expect_left("damaged");
  run_sql("PRAGMA user_version = 2");
  expect_left("format version 2");
  folder_.write("設定/practice.sqlite", data_bytes("version-1/turns.study"));
  expect_left("not a practice history");
  folder_.write("設定/practice.sqlite", "Some notes of the user's, which are no database at all.");
  expect_left("not a practice history");
}

}  // namespace explorer::test::history
