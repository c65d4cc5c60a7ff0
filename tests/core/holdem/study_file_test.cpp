// A study beside other programs, a failing disk, and release 1.

#include <SQLiteCpp/Database.h>

#ifndef _WIN32
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "core/common/files.hpp"
#include "core/common/text.hpp"
#include "core/holdem/study/basis_words.hpp"
#include "core/holdem/study/run_study.hpp"
#include "tests/support/faults.hpp"
#include "tests/support/full_disk.hpp"

namespace explorer::test::study_files {

using namespace holdem;

class StudyOnDisk : public testing::Test {
 protected:
  static std::vector<StudyFlop> reported(const std::string& text) {
    return flops_of(good(read_report(text)), Player::oop);
  }

  Study planned(int flops) const {
    Study study = good(Study::open_or_create(path_));
    good(study.plan({.equity_only = true,
                     .spot = {.oop = good(parse_range("QQ+")), .ip = good(parse_range("JJ-88"))}},
                    sample_flops(flops, 1)));
    return study;
  }

  ScratchFolder folder_;
  std::string path_ = folder_.path("a.study");
  std::string bet_call_ = file_bytes(fault_path("pio-bet-call.csv"));
  std::string check_bet_call_ = file_bytes(fault_path("pio-check-bet-call.csv"));
};

TEST_F(StudyOnDisk, ADamagedOrNewerFileIsRefusedUntouched) {
  good(good(Study::open_or_create(path_)).add(reported(data_bytes("made-up-pio.csv"))));
  const std::string whole = file_bytes(path_);
  const auto alter = [&](const std::string& name, const std::string& bytes, const char* sql) {
    SQLite::Database(folder_.write(name, bytes), SQLite::OPEN_READWRITE).exec(sql);
  };
  alter("newer", whole, "PRAGMA user_version = 3");
  alter("gutted", whole, "DELETE FROM turns WHERE card = 'Ah'");
  alter("potless", whole, "UPDATE flops SET pot = NULL");
  alter("wordy", whole, "UPDATE turns SET ev = 'much'");
  alter("foreign", "", "CREATE TABLE mine (x)");
  folder_.write("cut", whole.substr(0, whole.size() - 5000));
  folder_.write("scribbled", std::string(whole).replace(whole.size() - 4096, 600, 600, 'x'));
  folder_.write("text", "x");
  for (const auto& [name, said] : {std::pair("newer", "version 3"),
                                   {"gutted", "damaged"},
                                   {"potless", "damaged"},
                                   {"wordy", "damaged"},
                                   {"foreign", "not a study"},
                                   {"cut", "damaged"},
                                   {"scribbled", "damaged"},
                                   {"text", "not a study"}}) {
    const std::string before = file_bytes(folder_.path(name));
    EXPECT_THAT(refusal(Study::open_or_create(folder_.path(name))), HasSubstr(said)) << name;
    EXPECT_EQ(file_bytes(folder_.path(name)), before) << name;
  }
}

TEST_F(StudyOnDisk, AFullDiskLosesNoFinishedFlop) {
  Study study = planned(40);
  std::size_t finished = 0;
  const auto count = [&](const StudyFlop&, const StudyProgress&) { ++finished; };
  const auto ran = [&] {
    const FullDisk full(60'000);
    return run_study(study, {}, 4000, count);
  }();
  EXPECT_THAT(refusal(ran), HasSubstr("finished flops are safe"));
  EXPECT_GT(finished, 0);
  Study reopened = good(Study::open(path_));
  EXPECT_EQ(good(reopened.read()).done.size(), finished);
  good(run_study(reopened, {}, 4000, count));
  EXPECT_EQ(good(reopened.read()).done.size(), 40);
}

TEST_F(StudyOnDisk, WaitingForALockEndsWithPatienceOrAStop) {
  planned(1);
  SQLite::Database other(path_, SQLite::OPEN_READWRITE);
  other.exec("BEGIN EXCLUSIVE");
  EXPECT_TRUE(Study::is_at(path_));
  EXPECT_THAT(refusal(Study::open(path_, {std::chrono::milliseconds(20)})), HasSubstr("locked"));
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(refusal(Study::open(path_, {std::chrono::hours(1), stop.get_token()})), "Cancelled.");
}

TEST_F(StudyOnDisk, ARefusedFirstChangeLeavesNoFile) {
  const std::vector<StudyContents> unlike{{.done = reported(bet_call_)},
                                          {.done = reported(check_bet_call_)}};
  EXPECT_THAT(refusal(good(Study::open_or_create(path_)).merge(unlike)), HasSubstr("differ"));
  EXPECT_TRUE(std::filesystem::is_empty(folder_.path("")));
  const auto added = [&] {
    const FullDisk full(100);
    return good(Study::open_or_create(path_)).add(unlike[0].done);
  }();
  EXPECT_THAT(refusal(added), HasSubstr("could not be read or written"));
  EXPECT_TRUE(std::filesystem::is_empty(folder_.path("")));
}

// The sample is what release 1 made of pio-bet-call.csv, whose flop moves it did not keep.
TEST_F(StudyOnDisk, AReleaseOneImportTakesMoreFlopsOfOneLine) {
  Study study = good(Study::open(folder_.write("a.study", data_bytes("version-1/reports.study"))));
  good(study.add(reported(bet_call_)));
  good(study.add(reported(replaced(bet_call_, "Ks 7d 2c", "Qs 7d 2c"))));
  EXPECT_EQ(good(study.read()).done.size(), 2);
  EXPECT_THAT(refusal(study.add(reported(check_bet_call_))), HasSubstr("flop-moves=check"));
}

TEST_F(StudyOnDisk, AVersionOneStudyIsMigratedByItsFirstChangeAndNoSooner) {
  const auto version = [&] {
    return SQLite::Database(path_).execAndGet("PRAGMA user_version").getInt();
  };
  SQLite::Database(folder_.write("a.study", data_bytes("version-1/turns.study")),
                   SQLite::OPEN_READWRITE)
      .exec("INSERT INTO flops (flop, weight) VALUES ('9s5s2s', 4)");
  const std::string unchanged = file_bytes(path_);
  Study study = good(Study::open(path_));
  const StudyContents old = good(study.read());
  Study other = good(Study::open_or_create(folder_.path("other")));
  good(other.merge({old}));
  EXPECT_THAT(refusal(study.add(reported(bet_call_))), HasSubstr("differ"));
  EXPECT_TRUE(file_bytes(path_) == unchanged);
  EXPECT_EQ(version(), 1);

  good(run_study(study, {}, 4000, [](const StudyFlop&, const StudyProgress&) {}));
  EXPECT_EQ(version(), 2);
  good(other.plan(*old.settings, sample_flops(1, 1)));
  good(study.merge({good(other.read())}));
  const StudyContents now = good(good(Study::open(path_)).read());
  ASSERT_EQ(now.done.size(), 3);
  EXPECT_EQ(now.waiting.size(), 1);
  EXPECT_EQ(now.done[2].table.rows.size(), 49);
  for (std::size_t flop = 0; flop < 2; ++flop) {
    EXPECT_TRUE(now.done[flop].table == old.done[flop].table);
    EXPECT_EQ(now.done[flop].basis, now.done[2].basis);
    EXPECT_EQ(now.done[flop].exploitability_percent, old.done[flop].exploitability_percent);
  }
}

TEST_F(StudyOnDisk, AVersionTwoStudyOpensWhole) {
  const StudyContents contents = good(
      good(Study::open(folder_.write("a.study", data_bytes("version-2/followed.study")))).read());
  const StudySettings settings = good(contents.solver_settings());
  EXPECT_EQ(to_string(settings.followed), "x,b50,c");
  EXPECT_TRUE(settings.spot.rake == (Rake{5, 3}));
  EXPECT_EQ(settings.player, kIp);
  ASSERT_EQ(contents.done.size(), 1);
  EXPECT_EQ(contents.done[0].seats[kIp], "CO");
  EXPECT_EQ(contents.done[0].accuracy, 1);
  EXPECT_GT(contents.done[0].line_frequency, 0.02);
  EXPECT_EQ(contents.values.size(), 3);
}

TEST_F(StudyOnDisk, EveryStoredSettingHasWordsForTheWindow) {
  const auto words = [](std::string_view line) {
    return describe_basis_line(line).text(
        [](const char*, const char* pattern) { return std::string(pattern); });
  };
  EXPECT_EQ(words("pot=16 before the flop bet"), "a pot of 16 before the flop bet");
  EXPECT_EQ(words("flop-bet=33"), "a flop bet of 33%");
  EXPECT_EQ(words("ante=5"), "\"ante=5\"");

  StudySettings solved{.spot = {.oop = good(parse_range("AA")), .ip = good(parse_range("KK"))}};
  std::string stored = reported(check_bet_call_).front().basis;
  solved.spot.rake = {5, 3};
  for (const FlopPlay play : kFlopPlays.values()) {
    solved.flop_play = play;
    stored += '\n' + solved.text();
  }
  for (const std::string_view line : split(stored, "\n"))
    EXPECT_THAT(words(line), testing::Not(HasSubstr("=")));
}

// On Windows an open file cannot be deleted, and a lock belongs to its own handle.
#ifndef _WIN32
// Asked in another process, since a process never conflicts with its own POSIX locks.
bool is_locked_for_others(const std::string& path) {
  const pid_t child = fork();
  if (child == 0) {
    struct flock whole{.l_type = F_WRLCK, .l_whence = SEEK_SET};
    fcntl(::open(path.c_str(), O_RDWR), F_GETLK, &whole);
    _exit(whole.l_type == F_UNLCK ? 0 : 1);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return WEXITSTATUS(status) == 1;
}

TEST_F(StudyOnDisk, OneThatIsDeletedWhileItRunsIsNotCalledSafe) {
  for (const int last : {1, 3}) {
    Study study = planned(3);
    const auto outcome = run_study(study, {}, 4000, [&](const StudyFlop&, const StudyProgress& at) {
                           if (at.done == last) std::filesystem::remove(path_);
                         }).and_then([&] { return study.read(); });
    EXPECT_THAT(refusal(outcome),
                testing::AllOf(HasSubstr("was deleted"), testing::Not(HasSubstr("safe"))));
  }
}

TEST_F(StudyOnDisk, LookingAtTheFileKeepsThisProcessesLocks) {
  planned(1);
  ASSERT_FALSE(is_locked_for_others(path_));
  SQLite::Database writer(path_, SQLite::OPEN_READWRITE);
  writer.exec("BEGIN IMMEDIATE");
  EXPECT_TRUE(Study::is_at(path_));
  EXPECT_THAT(refusal(read_file(path_, kMegabyte)), HasSubstr("not a text file"));
  EXPECT_TRUE(is_locked_for_others(path_));
}
#endif

}  // namespace explorer::test::study_files
