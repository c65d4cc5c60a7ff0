#include <QDir>
#include <QMessageBox>
#include <QProcess>

#include "core/blackjack/practice/counting_drill.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/ui/window_test.hpp"
#include "ui/common/files.hpp"
#include "ui/design/charts/line_chart.hpp"
#include "ui/design/sentences.hpp"

namespace explorer::test {

// All by the keyboard, with the keys sent to whatever has the focus.
class Practising : public WindowTest {
 protected:
  Practising() { activate(); }

  void activate() {
    window_->activateWindow();
    wait_until([this] { return window_->isActiveWindow(); });
    for (int tab = 0; tab < 3; ++tab) trainer(tab).seed(30);
  }
  ui::PracticeModel& trainer(std::optional<int> tab = {}) {
    ui::Models& models = window_->models();
    return *std::array{
        &models.blackjack.practice.trainer, &models.video_poker.practice.trainer,
        &models.turn.practice.trainer}[tab.value_or(window_->tabs().bar().currentIndex())];
  }
  const practice::Question& question() { return *trainer().asked.value()->dealt.question; }
  void key(Qt::Key pressed) {
    QTest::keyClick(window_->windowHandle(), pressed);
    settle();
  }
  void keys(const std::string& typed) {
    for (const char each : typed) QTest::keyClick(window_->windowHandle(), each);
    settle();
  }
  static std::string letter_of(const practice::Choice& choice) {
    return std::map<std::string, std::string>{{"hit", "h"},    {"stand", "s"},     {"double", "d"},
                                              {"split", "p"},  {"surrender", "r"}, {"insure", "i"},
                                              {"decline", "n"}}
        .at(choice.text);
  }
  const practice::Choice& worst() {
    return *std::ranges::min_element(question().choices, {}, &practice::Choice::value);
  }
  std::vector<practice::Entry> stored() {
    return good(practice::read_history(home_.path("settings/practice.sqlite")));
  }
  void solve_small_spot() {
    open_tab(2);
    use_small_ranges();
    trigger("solve-flop");
  }
};

TEST_F(Practising, BlackjackIsPlayedByItsLettersAndEachAnswerIsStored) {
  choose("preset", "vegas-strip");
  find<QLineEdit>("hand")->setFocus();
  window_->models().blackjack.practice.asks_insurance.set(true);
  key(Qt::Key_F6);
  std::set<std::string> letters;
  for (std::size_t asked = 1; letters.size() < 6; ++asked) {
    const std::string text_before = question().text;
    key(Qt::Key_Space);  // It skips nothing.
    keys(*letters.insert(letter_of(question().right_choice())).first);
    ASSERT_EQ(text("verdict"), "✓ Right");
    keys(letter_of(worst()));  // Nor can an answer be changed.
    ASSERT_EQ(stored().size(), asked);
    EXPECT_EQ(stored().back().answer.question, text_before);
    key(Qt::Key_Space);
    ASSERT_EQ(text("verdict"), "");
  }
  EXPECT_EQ(window_->models().blackjack.hand.text(), "");
}

TEST_F(Practising, AMistakeIsPricedExplainedOpenedAndBroughtBack) {
  key(Qt::Key_F6);
  const std::string missed = question().text;
  const blackjack::AskedHand asked = blackjack::parse_asked_hand(missed).value();
  const json known = reference("blackjack-classic")["grid"][to_string(
      asked.upcard)][asked.hand.is_soft() ? "soft" : "hard"][std::to_string(asked.hand.total())];
  const double cost = std::abs(known["hit"].get<double>() - known["stand"].get<double>());
  const int best_row = known["hit"] > known["stand"] ? 1 : 0;
  keys(best_row == 1 ? "s" : "h");
  EXPECT_THAT(text("verdict"), HasSubstr(best_row == 1 ? "Wrong: Hit" : "Wrong: Stand"));
  EXPECT_THAT(text("verdict-cost"),
              HasSubstr(QString::number(cost, 'f', 4).toStdString() + " of a bet"));
  EXPECT_THAT(text("verdict-rule"),
              HasSubstr(std::to_string(asked.hand.total()) + " v " + to_string(asked.upcard)));
  EXPECT_TRUE(is_orange("blackjack-choices", cell("blackjack-choices", best_row, 1)));
  EXPECT_THAT(copied("blackjack-leaks"), HasSubstr("you chose"));

  keys("a");
  EXPECT_EQ(page().current_view().objectName(), "blackjack.grid");
  EXPECT_EQ(window_->models().blackjack.in_play.value()->typed, asked.hand);
  EXPECT_EQ(window_->models().blackjack.upcard.value(), asked.upcard);

  key(Qt::Key_F6);
  for (int between = 0; between < 2; ++between) keys(letter_of(question().right_choice()) + ' ');
  EXPECT_EQ(question().text, missed);
  EXPECT_EQ(text("practice-right"), "2 of 3");
}

TEST_F(Practising, TheHistoryIsByRulesAndOutlivesTheWindow) {
  key(Qt::Key_F6);
  for (int asked = 0; asked < 7; ++asked) keys(letter_of(question().right_choice()) + ' ');
  QTest::keyClick(window_->windowHandle(), letter_of(worst()).front());
  reopen();  // Before any worker has been heard from.
  activate();
  key(Qt::Key_F6);
  EXPECT_EQ(text("practice-right"), "7 of 8");
  EXPECT_EQ(find<ui::LineChart>("blackjack-progress")->plot().lines.back().points.back(),
            QPointF(8, 87.5));
  choose("soft17", "hit");
  EXPECT_EQ(text("practice-loss"), "No answers yet");

  QProcess command;
  command.start(EXPLORER_CLI_PATH, {"practice", "export", "--json"});
  ASSERT_TRUE(command.waitForFinished());
  EXPECT_EQ(json::parse(command.readAllStandardOutput().toStdString())["answers"].size(), 8U);
  trainer().export_history(QString::fromStdString(home_.path("all.csv")));
  settle();
  EXPECT_EQ(std::ranges::count(file_bytes(home_.path("all.csv")), '\n'), 9);
}

// Elsewhere the system's folder cannot be moved from the user's own.
#ifdef Q_OS_LINUX
TEST(SettingsFolder, IsTheSameForTheWindowAndTheCommandLineWhenNoneIsNamed) {
  const ScratchFolder home;
  qunsetenv(kSettingsFolderVariable);
  qputenv("XDG_CONFIG_HOME", home.path("").c_str());
  EXPECT_EQ(QDir::cleanPath(ui::settings_folder()).toStdString(), home.path("strategy-explorer"));
  std::filesystem::create_directory(home.path("strategy-explorer"));
  home.write("strategy-explorer/practice.sqlite", data_bytes("version-1/practice.sqlite"));
  QProcess command;
  command.start(EXPLORER_CLI_PATH, {"practice", "export", "--json"});
  ASSERT_TRUE(command.waitForFinished());
  EXPECT_FALSE(json::parse(command.readAllStandardOutput().toStdString())["answers"].empty());
}
#endif

TEST_F(Practising, AStoredHistoryIsFoundAgainForEachOfItsGames) {
  home_.write("settings/practice.sqlite", data_bytes("version-1/practice.sqlite"));
  const auto expect_found = [this](const char* right) {
    trigger("practice");
    EXPECT_EQ(text("practice-right"), right);
  };
  expect_found("7 of 15");
  choose("preset", "vegas-strip");
  choose("practice-drill", "hands-with-count");
  expect_found("2 of 3");
  choose("practice-drill", "counting");
  expect_found("0 of 1");
  open_tab(1);
  expect_found("0 of 9");
  open_tab(2);
  paste("accuracy", "10");
  trigger("solve-flop");
  expect_found("4 of 13");
  choose("practice-drill", "turns");
  expect_found("2 of 7");
}

TEST_F(Practising, ClearingAsksAndCanSpareOtherGames) {
  key(Qt::Key_F6);
  keys("s");
  open_tab(1);
  key(Qt::Key_F6);
  keys(" ");
  for (const auto& [answer, left] : {std::pair("clear-this", 1U), {"clear-all", 0U}}) {
    const std::size_t before = stored().size();
    press("clear-history");
    settle();
    EXPECT_EQ(stored().size(), before);
    page().findChildren<QMessageBox*>().back()->findChild<QAbstractButton*>(answer)->click();
    settle();
    EXPECT_EQ(stored().size(), left);
  }
  open_tab(0);
  EXPECT_EQ(text("practice-loss"), "No answers yet");
}

TEST_F(Practising, ItGoesOnAndSaysSoWhileTheHistoryCannotBeWritten) {
  key(Qt::Key_F6);
  {
    const FullDisk full(10);
    for (int asked = 0; asked < 3; ++asked) keys(letter_of(question().right_choice()) + ' ');
    EXPECT_THAT(text("history-state"), HasSubstr("not being saved"));
    EXPECT_EQ(text("practice-right"), "3 of 3");
  }
  keys("s");
  EXPECT_EQ(text("history-state"), "Answers saved for this drill and game: 4");
  EXPECT_EQ(stored().size(), 4U);
}

TEST_F(Practising, ADamagedHistoryIsLeftUntilItIsSetAside) {
  const std::string file =
      home_.write("settings/practice.sqlite", "Not what it was, nor any database.");
  key(Qt::Key_F6);
  keys("s");
  EXPECT_THAT(text("history-state"), HasSubstr("not a practice history"));
  press("set-history-aside");
  settle();
  EXPECT_EQ(stored().size(), 1U);
  EXPECT_EQ(file_bytes(file + ".unread"), "Not what it was, nor any database.");
}

TEST_F(Practising, ACountsShoeIsOnlyBorrowed) {
  choose("preset", "vegas-strip");
  choose("practice-drill", "hands-with-count");
  key(Qt::Key_F6);
  keys("sa");
  const ui::TableInputs& table = window_->models().blackjack.table;
  EXPECT_LT(table.setup().shoe.size(), 312);
  key(Qt::Key_F6);
  EXPECT_EQ(table.setup().shoe, blackjack::Shoe::of_decks(6));
  EXPECT_TRUE(trainer().awaits_answer());

  keys("sa");
  const blackjack::Shoe borrowed = table.setup().shoe;
  ASSERT_TRUE(window_->close());
  reopen();
  activate();
  EXPECT_EQ(window_->models().blackjack.table.setup().shoe, borrowed);
  EXPECT_LT(window_->models().blackjack.table.setup().shoe.size(), 312);
  key(Qt::Key_F6);
  EXPECT_EQ(window_->models().blackjack.table.setup().shoe, blackjack::Shoe::of_decks(6));

  keys("sa");
  window_->models().blackjack.table.count_of(blackjack::Value::five).type("3");
  key(Qt::Key_F6);
  EXPECT_EQ(window_->models().blackjack.table.setup().shoe.counts[blackjack::Value::five], 3);
}

// The published Hi-Lo indices of 15 against a ten are 0 to surrender and +4 to stand.
TEST_F(Practising, ACellsTwoIndicesAreToldAsOneRule) {
  choose("preset", "vegas-strip");
  choose("surrender", "late");
  paste("indices", "40");
  choose("practice-drill", "hands-with-count");
  key(Qt::Key_F6);
  while (question().topic != "hard 15 v T") keys(letter_of(question().right_choice()) + ' ');
  keys("h");
  EXPECT_THAT(
      text("verdict-rule"),
      HasSubstr("15 v T: from 0, surrender if allowed. Otherwise: from +4, stand; below it, hit."));
}

TEST_F(Practising, KeysMeantForAnOptionDrawNoHand) {
  open_tab(1);
  key(Qt::Key_F6);
  auto* dealing = find<ui::Choice>("practice-dealing");
  dealing->setFocus();
  key(Qt::Key_Space);
  ASSERT_TRUE(dealing->view()->isVisible());
  key(Qt::Key_Down);
  key(Qt::Key_Return);
  EXPECT_EQ(dealing->key(), "as-the-game");
  EXPECT_TRUE(stored().empty());
}

TEST_F(Practising, EnterInAFieldReturnsToTheQuestionUnlessItIsBad) {
  key(Qt::Key_F6);
  auto* unit = page().current_view().findChild<ui::Field*>(
      window_->models().blackjack.betting.unit.name() + "-again");
  unit->setFocus();
  keys("x");
  key(Qt::Key_Return);
  ASSERT_TRUE(unit->hasFocus());
  key(Qt::Key_Backspace);
  key(Qt::Key_Return);
  keys("s");
  ASSERT_EQ(stored().size(), 1U);
  EXPECT_EQ(stored().front().answer.answer, "stand");

  key(Qt::Key_Space);
  find<ui::Field>("hand")->setFocus();
  key(Qt::Key_Return);
  keys("h");
  EXPECT_EQ(stored().size(), 2U);
}

TEST_F(Practising, CardsGoByAndThenTheCountIsTyped) {
  choose("practice-drill", "counting");
  settle();
  page().current_view().findChild<QAbstractButton*>("need-action")->click();
  choose("practice-cards", "5");
  paste("practice-pace", "10");
  key(Qt::Key_F6);
  const blackjack::CountReply right =
      dynamic_cast<const blackjack::CountQuestion&>(question()).right;
  auto* running = find<ui::Field>("given-running-count");
  EXPECT_FALSE(running->isEnabled());
  key(Qt::Key_Space);
  wait_until([running] { return running->hasFocus(); });

  keys("many ");
  EXPECT_THAT(running->problem().toStdString(), HasSubstr("many"));
  keys(format_number(right.running) + ' ' + std::to_string(*right.true_count + 1));
  key(Qt::Key_Return);
  keys(format_number(right.bet) + ' ');
  EXPECT_THAT(text("verdict"), HasSubstr("Wrong: the true count is"));
  key(Qt::Key_Space);  // The next run needs no second key.
  wait_until([running] { return running->hasFocus(); });
  EXPECT_EQ(running->text(), "");
}

TEST_F(Practising, VideoPokerHoldsByKeysAndClicks) {
  open_tab(1);
  key(Qt::Key_F6);
  const std::string dealt = question().text;
  keys("1244");
  auto* cards = find<ui::PlayingCards>("asked-cards");
  QTest::mouseClick(cards, Qt::LeftButton, {}, cards->place_of(4).center());
  key(Qt::Key_Return);
  EXPECT_EQ(stored().back().answer.answer, dealt.substr(0, 6) + dealt.substr(12));
  EXPECT_THAT(text("verdict-rule"), HasSubstr("line"));
  const auto* holds = find<ui::TableView>("video-poker-choices");
  EXPECT_EQ(holds->table().rows.size(), 32U);
  key(Qt::Key_PageDown);
  EXPECT_GT(holds->rowAt(0), 0);
  keys("a");
  EXPECT_EQ(window_->models().video_poker.hand.text().toStdString(), dealt);
  EXPECT_EQ(page().current_view().objectName(), "video-poker.hand");
}

TEST_F(Practising, HoldemNeedsASolveAndOpensItsDecision) {
  open_tab(2);
  use_small_ranges();
  key(Qt::Key_F6);
  ASSERT_EQ(page().current_view().headline()->findChild<QLabel*>("need")->text(),
            "Practice needs a solve of this spot");
  key(Qt::Key_Space);
  ASSERT_TRUE(trainer().awaits_answer());
  const holdem::MoveQuestion asked = dynamic_cast<const holdem::MoveQuestion&>(question());
  keys("2");
  EXPECT_EQ(stored().back().answer.answer, to_string(asked.decision->position.actions[1]));
  keys("a");
  const ui::StrategyWalk& walk = window_->models().turn.strategy;
  EXPECT_EQ(walk.view.current()->position.board, asked.decision->position.board);
  EXPECT_EQ(walk.picked(), holdem::HandClass::of(asked.hand.combo));

  choose("practice-scope", "shown-decision");
  key(Qt::Key_F6);
  EXPECT_EQ(dynamic_cast<const holdem::MoveQuestion&>(question()).decision->path,
            asked.decision->path);
}

TEST_F(Practising, TheTurnDrillTakesAReportWithNoSolve) {
  open_tab(2);
  window_->open(QString::fromStdString(data_path("Ks7d2c-header.tsv")));
  choose("practice-drill", "turns");
  key(Qt::Key_F6);
  keys("3");
  EXPECT_EQ(stored().back().answer.answer, "hurts,grows");
  EXPECT_FALSE(window_->models().turn.solve.line());
}

TEST_F(Practising, EveryDrillFitsALaptopInBothLanguages) {
  choose("preset", "vegas-strip");
  solve_small_spot();
  window_->resize(1280, 640);
  for (const char* language : {"language-en", "language-ja"}) {
    trigger(language);
    for (const auto& [tab, drill] : {std::pair(0, "hands"),
                                     {0, "hands-with-count"},
                                     {0, "counting"},
                                     {1, ""},
                                     {2, "moves"},
                                     {2, "turns"}}) {
      open_tab(tab);
      if (tab != 1) choose("practice-drill", drill);
      for (int asked = 0; asked < 7; ++asked) {
        trigger("practice");
        expect_view_fits();
        trainer().answer(worst());
        settle();
        expect_view_fits();
        const auto* values = page().current_view().findChild<ui::TableView*>();
        const int last =
            tab == 2 && values->table().rows.size() <= 5 ? values->model()->rowCount() - 1 : 0;
        for (const int row : {0, values->marked_row().value_or(0), last}) {
          EXPECT_TRUE(values->viewport()->rect().contains(
              values->visualRect(values->model()->index(row, 0))))
              << language << ' ' << question().text << ", row " << row;
        }
      }
    }
  }
}

}  // namespace explorer::test
