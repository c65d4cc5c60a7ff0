#include <SQLiteCpp/Database.h>

#include <QDir>

#include "tests/support/faults.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/ui/workspace_test.hpp"

// Saved work beside a full disk, other programs and other windows.

namespace explorer::test {

class Saving : public Workspaces {
 protected:
  void save() { ASSERT_TRUE(window_->document().save_to(file("mine.json"))); }
  void change_elsewhere() {
    json workspace = stored("mine.json");
    workspace["blackjack"]["upcard"] = "9";
    home_.write("mine.json", workspace.dump());
  }
  QString upcard() { return find<ui::Choice>("upcard")->key(); }

  void make_folder_with_study() {
    std::filesystem::create_directories(home_.path("first/studies"));
    open(home_.write("first/studies/a.study", data_bytes("version-1/reports.study")));
    ASSERT_TRUE(window_->document().save_to(file("first/mine.json")));
  }
  void add_a_flop() {
    open(home_.write("more.csv",
                     replaced(file_bytes(fault_path("pio-bet-call.csv")), "Ks 7d 2c", "Qs 7d 2c")));
    press("report-to-study");
  }
};

// Qt's buffer holds 16 KB.
TEST_F(Saving, AFailedWriteOfAnySizeLeavesTheOldFile) {
  for (const int size : {10, 4000, 16'383, 16'385, 1'000'000}) {
    for (const int room : {0, size / 2, size - 1}) {
      home_.write("old", "precious");
      const auto written = [&] {
        const FullDisk full(room);
        return ui::write_atomically(file("old"), QByteArray(size, 'x'));
      }();
      EXPECT_THAT(refusal(written), HasSubstr("could not be written: File too large"))
          << size << ' ' << room;
      EXPECT_EQ(file_bytes(home_.path("old")), "precious") << size << ' ' << room;
    }
  }
  EXPECT_EQ(QDir(file("")).entryList({"old*"}).size(), 1);
}

TEST_F(Saving, AFullDiskLeavesEveryFileWholeAndSaysSo) {
  save();
  settle();
  const auto files = [this] {
    return std::array{file_bytes(home_.path("mine.json")),
                      file_bytes(home_.path("settings/settings.ini")),
                      file_bytes(home_.path("settings/last-inputs.json"))};
  };
  const auto before = files();
  std::string said;
  {
    const FullDisk full(30);
    choose("upcard", "A");
    window_->document().history().end_step();
    window_->document().save();
    window_->set_colors(ui::Colors::light);
    settle();
    for (int box = 0; box < 3; ++box) said += dismiss_message();
  }
  EXPECT_THAT(said, testing::AllOf(HasSubstr("mine.json"), HasSubstr("settings.ini"),
                                   HasSubstr("last-inputs.json")));
  EXPECT_EQ(files(), before);
  EXPECT_TRUE(window_->isWindowModified());
}

TEST_F(Saving, SettingsThatCannotBeReadAreSetAside) {
  window_.reset();
  const std::string text = "[General]\ncolors=mauve\nrecent=/a.json\n";
  const std::string path = home_.write("settings/settings.ini", text);
  reopen();
  EXPECT_THAT(dismiss_message(), HasSubstr("mauve"));
  EXPECT_EQ(file_bytes(path + ".unread"), text);
  reopen();
  EXPECT_EQ(dismiss_message(), "(no message)");
  EXPECT_EQ(window_->settings().recent(), QStringList{"/a.json"});
}

TEST_F(Saving, AFileChangedAfterQuittingIsWhatComesBack) {
  save();
  ASSERT_TRUE(window_->close());
  change_elsewhere();
  reopen();
  EXPECT_EQ(upcard(), "9");
  EXPECT_FALSE(window_->isWindowModified());
  EXPECT_EQ(dismiss_message(), "(no message)");
}

TEST_F(Saving, UnsavedInputsAndAChangedFileAreBothKeptAfterACrash) {
  save();
  choose("upcard", "A");
  window_->document().history().end_step();
  settle();
  reopen();
  EXPECT_EQ(dismiss_message(), "(no message)");
  change_elsewhere();
  reopen();
  EXPECT_EQ(upcard(), "A");
  window_->findChild<QAbstractButton*>("reload")->click();
  EXPECT_EQ(upcard(), "9");
  EXPECT_FALSE(window_->isWindowModified());
  trigger("undo");
  EXPECT_EQ(upcard(), "A");
}

TEST_F(Saving, ASaveOverAnotherWindowsAsksFirst) {
  save();
  {
    ui::MainWindow second(runner_);
    second.open(file("mine.json"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return second.document().name() == "mine.json"; }, 600'000));
    second.findChild<ui::Choice*>("upcard")->choose("9");
    ASSERT_TRUE(second.document().save());
  }
  choose("upcard", "A");
  answer_next_prompt(QMessageBox::Cancel);
  EXPECT_FALSE(window_->document().save());
  EXPECT_EQ(stored("mine.json")["blackjack"]["upcard"], "9");
  answer_next_prompt("overwrite");
  EXPECT_TRUE(window_->document().save());
  EXPECT_EQ(stored("mine.json")["blackjack"]["upcard"], "A");
  change_elsewhere();
  answer_next_prompt("reload");
  EXPECT_FALSE(window_->document().save());
  EXPECT_EQ(upcard(), "9");
}

TEST_F(Saving, ACopiedFolderUsesItsOwnStudy) {
  make_folder_with_study();
  EXPECT_EQ(stored("first/mine.json")["turn"]["study"], "studies/a.study");
  std::filesystem::copy(home_.path("first"), home_.path("copy"),
                        std::filesystem::copy_options::recursive);
  open(home_.path("copy/mine.json"));
  add_a_flop();
  EXPECT_EQ(text("study-status"), "2 of 2 flops");
  EXPECT_EQ(file_bytes(home_.path("first/studies/a.study")), data_bytes("version-1/reports.study"));
}

TEST_F(Saving, AReleaseOneStudyIsSoughtBesideItsWorkspaceFirst) {
  make_folder_with_study();
  std::filesystem::create_directories(home_.path("moved"));
  const auto study_of = [this](const std::string& absolute) {
    json workspace = stored("first/mine.json");
    workspace["turn"]["study"] = absolute;
    open(home_.write("moved/mine.json", workspace.dump()));
    return window_->models().inputs()["turn"]["study"].toString();
  };
  const std::string original = home_.path("first/studies/a.study");
  EXPECT_EQ(study_of(original), file("first/studies/a.study"));
  std::filesystem::copy(home_.path("first/studies"), home_.path("moved/studies"));
  EXPECT_EQ(study_of(original), file("moved/studies/a.study"));
  EXPECT_EQ(study_of(R"(C:\Poker\studies\a.study)"), file("moved/studies/a.study"));
}

TEST_F(Saving, AMissingStudyIsNotMadeAnew) {
  make_folder_with_study();
  std::filesystem::remove(home_.path("first/studies/a.study"));
  add_a_flop();
  EXPECT_THAT(text("study-problem"), HasSubstr("no file"));
  EXPECT_TRUE(std::filesystem::is_empty(home_.path("first/studies")));
}

TEST_F(Saving, ALockedStudyIsNamedAsSuch) {
  const std::string path = home_.write("a.study", data_bytes("version-1/turns.study"));
  open(path);
  SQLite::Database other(path, SQLite::OPEN_READWRITE);
  other.exec("BEGIN EXCLUSIVE");
  open(path);
  EXPECT_THAT(text("study-problem"), HasSubstr("locked by another program"));
}

}  // namespace explorer::test
