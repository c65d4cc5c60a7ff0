#include "tests/ui/workspace_test.hpp"

#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFileOpenEvent>
#include <QMenu>
#include <QMimeData>
#include <QUrl>

namespace explorer::test {

TEST_F(Workspaces, ASavedFileBringsBackEveryFigure) {
  const auto defaults = headline_figures();
  change_every_tab();
  const auto changed = headline_figures();
  ASSERT_NE(changed, defaults);
  EXPECT_TRUE(window_->isWindowModified());
  ASSERT_TRUE(window_->document().save_to(file("mine.json")));
  EXPECT_FALSE(window_->isWindowModified());
  trigger("new");
  EXPECT_EQ(headline_figures(), defaults);
  open(home_.path("mine.json"));
  EXPECT_EQ(headline_figures(), changed);
  EXPECT_FALSE(window_->isWindowModified());
  EXPECT_EQ(window_->settings().recent(), QStringList{file("mine.json")});
}

TEST_F(Workspaces, OneThatTheSystemHandsOverIsOpened) {
  QFileOpenEvent double_click(QString::fromStdString(
      home_.write("作業.workspace", R"({"format": "strategy-explorer-workspace", "version": 2,
                                      "blackjack": {"upcard": "9"}})")));
  QCoreApplication::sendEvent(QCoreApplication::instance(), &double_click);
  settle();
  EXPECT_EQ(window_->document().name(), "作業.workspace");
  EXPECT_EQ(find<ui::Choice>("upcard")->key(), "9");
}

TEST_F(Workspaces, ADamagedOneIsNotTakenForAReport) {
  open(home_.write("cut.workspace", R"({"form)"));
  EXPECT_THAT(dismiss_message(), HasSubstr("JSON"));
}

TEST_F(Workspaces, TheWindowComesBackAsItWasLeft) {
  change_every_tab();
  const auto figures = headline_figures();
  find<ui::TableView>("factor-table");
  find<QWidget>("stack");
  ASSERT_TRUE(window_->close());
  reopen();
  EXPECT_TRUE(window_->findChild<ui::TableView*>("factor-table")->isVisible());
  EXPECT_TRUE(window_->findChild<QWidget*>("stack")->isVisible());
  EXPECT_EQ(headline_figures(), figures);
}

TEST_F(Workspaces, UnsavedChangesAreAskedAbout) {
  ASSERT_TRUE(window_->document().save_to(file("mine.json")));
  choose("upcard", "A");
  answer_next_prompt(QMessageBox::Cancel);
  EXPECT_FALSE(window_->close());
  answer_next_prompt(QMessageBox::Cancel);
  trigger("new");
  EXPECT_EQ(find<ui::Choice>("upcard")->key(), "A");
  answer_next_prompt(QMessageBox::Save);
  EXPECT_TRUE(window_->close());
  EXPECT_EQ(json::parse(file_bytes(home_.path("mine.json")))["blackjack"]["upcard"], "A");
}

TEST_F(Workspaces, ASecondWindowLeavesTheFirstOnesWorkAlone) {
  choose("upcard", "A");
  {
    ui::MainWindow second(runner_);
    second.show();
    ASSERT_TRUE(second.document().save_to(file("other.json")));
    ASSERT_TRUE(window_->close());
    ASSERT_TRUE(second.close());
  }
  reopen();
  EXPECT_EQ(window_->document().name(), "Untitled");
  EXPECT_EQ(find<ui::Choice>("upcard")->key(), "A");
}

TEST_F(Workspaces, UndoShowsTheTabThatItChanges) {
  choose("upcard", "A");
  open_tab(1);
  trigger("undo");
  ASSERT_EQ(window_->tabs().bar().currentIndex(), 0);
  EXPECT_EQ(find<ui::Choice>("upcard")->key(), "5");
}

TEST_F(Workspaces, ADamagedOrNewerFileChangesNothing) {
  const std::string sample = data_bytes("version-1/workspace.json");
  const ui::Workspace before = window_->models().inputs();
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {sample.substr(0, sample.size() / 2), "damaged"},
           {"", "damaged"},
           {replaced(sample, "\n  \"version\": 1", "\n  \"version\": 3"), "format version 3"},
           {replaced(sample, R"("upcard")", R"("upcord")"), "blackjack.upcord"},
           {replaced(sample, R"("wheel": false)", R"("wheel": "no")"), "true or false"}}) {
    open(home_.write("bad.json", bytes));
    EXPECT_THAT(dismiss_message(), HasSubstr(cause));
    EXPECT_EQ(window_->models().inputs(), before);
  }
}

TEST_F(Workspaces, AFileThatCannotBeWrittenLeavesTheChangesUnsaved) {
  choose("upcard", "A");
  EXPECT_FALSE(window_->document().save_to(file("no-such-folder/mine.json")));
  EXPECT_THAT(dismiss_message(), HasSubstr("could not be written"));
  EXPECT_TRUE(window_->isWindowModified());
}

TEST_F(Workspaces, LastInputsThatCannotBeReadAreSetAside) {
  window_.reset();
  const std::string kept = home_.write("settings/last-inputs.json", "{ broken");
  reopen();
  EXPECT_THAT(dismiss_message(), HasSubstr("damaged"));
  ASSERT_TRUE(window_->close());
  EXPECT_EQ(file_bytes(kept + ".unread"), "{ broken");
}

TEST_F(Workspaces, UndoAndRedoWalkThroughChangesOnAllTabs) {
  const auto defaults = headline_figures();
  change_every_tab();
  const auto changed = headline_figures();
  for (int step = 0; step < 10; ++step) trigger("undo");
  EXPECT_EQ(headline_figures(), defaults);
  EXPECT_FALSE(window_->isWindowModified());
  for (int step = 0; step < 10; ++step) trigger("redo");
  EXPECT_EQ(headline_figures(), changed);
}

TEST_F(Workspaces, ADroppedFileGoesToItsTab) {
  const auto drop = [this](const std::string& name) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(data_path(name)))});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropped({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &enter);
    QApplication::sendEvent(window_.get(), &dropped);
    settle();
  };
  drop("version-1/game.json");
  EXPECT_EQ(text("payout"), "99.544%");
  drop("Ks7d2c-japanese-excel.csv");
  EXPECT_THAT(text("report-summary"), HasSubstr("Flops: 1"));
  drop("faults/pio-tree.txt");
  EXPECT_THAT(text("oop-count"), "13");
}

// The samples stand for what users have stored. They never change: a new version adds a folder.
TEST_F(Workspaces, AVersionOneWorkspaceOpensWhole) {
  open(data_path("version-1/workspace.json"));
  const json stored = reference("version-1/workspace");
  const ui::Workspace opened = window_->models().inputs();
  for (const char* tab : {"blackjack", "video-poker", "turn"}) {
    for (const auto& [name, value] : stored[tab].items()) {
      EXPECT_EQ(opened[tab][name.c_str()], value.is_boolean()
                                               ? QVariant(value.get<bool>())
                                               : QString::fromStdString(value.get<std::string>()))
          << name;
    }
  }
  open_tab(2);
  EXPECT_THAT(copied("turn-table"), HasSubstr("From the report"));
}

TEST_F(Workspaces, AVersionOneStudyOpensWhole) {
  open(home_.write("old.study", data_bytes("version-1/turns.study")));
  EXPECT_EQ(text("study-status"), "2 of 2 flops");
  EXPECT_THAT(text("finding-detail"), HasSubstr("98 rows"));
}

TEST_F(Workspaces, VersionOneSettingsAreRead) {
  window_.reset();
  home_.write("settings/settings.ini", data_bytes("version-1/settings.ini"));
  reopen();
  EXPECT_EQ(window_->tabs().bar().tabText(window_->tabs().bar().currentIndex()), "ビデオポーカー");
  EXPECT_TRUE(window_->findChild<ui::TableView*>("poker-card")->isVisible());
  EXPECT_LT(QApplication::palette().color(QPalette::Base).lightness(), 128);
  EXPECT_EQ(window_->settings().recent(), QStringList({"/work space/a.json", "/研究/b.json"}));
}

}  // namespace explorer::test
