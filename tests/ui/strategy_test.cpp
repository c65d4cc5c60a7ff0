#include <QPlainTextEdit>

#include "tests/ui/window_test.hpp"
#include "ui/design/step_line.hpp"

namespace explorer::test {

class SolverTab : public WindowTest {
 protected:
  SolverTab() { open_tab(2); }
};

TEST_F(SolverTab, EquityFollowsTheFlopAndTheRanges) {
  paste("flop", "5c4d3h");
  paste("oop-range", "QQ+,AKs,AKo");
  paste("ip-range", "77-55,A5s-A2s,76s");
  EXPECT_THAT(cell("turn-table", "2♠", 1).data(Qt::ToolTipRole).toString().toStdString(),
              HasSubstr("34.2033739"));
  paste("ip-range", "");
  EXPECT_THAT(text("solve-status"), HasSubstr("IP is empty"));
}

TEST_F(SolverTab, PaintingKeepsTheTextAndTheCountInStep) {
  press("oop-clear");
  paste("oop-weight", "50");
  auto* grid = find<ui::TableView>("oop-grid");
  const auto place = [&](int column) {
    return grid->visualRect(grid->model()->index(0, column)).center();
  };
  QTest::mousePress(grid->viewport(), Qt::LeftButton, {}, place(1));
  QTest::mouseMove(grid->viewport(), place(4));
  QTest::mouseRelease(grid->viewport(), Qt::LeftButton, {}, place(4));
  EXPECT_EQ(find<QLineEdit>("oop-range")->text(), "ATs+:0.5");
  EXPECT_EQ(text("oop-count"), "8");
  EXPECT_EQ(text("oop-count-detail"), "0.6% of all hands; 7.5 on this board");

  paste("oop-range", "AA,XY");
  trigger("solve-flop");
  EXPECT_THAT(text("solve-status"), HasSubstr("\"XY\""));
}

TEST_F(SolverTab, ASolveFillsTheTableWalksToTheRiverAndGoesStale) {
  use_small_ranges();
  press("solve-status-action");
  EXPECT_THAT(text("solve-status"), HasSubstr("Solved: within 0."));
  EXPECT_NE(cell("turn-table", "A♠", 3).data(), "");

  click("turn-table", cell("turn-table", "5♥", 0));
  EXPECT_THAT(text("position"), testing::StartsWith("OOP to act"));
  click("moves", cell("moves", "Bet 9.52 (35%)", 0));
  click("moves", cell("moves", "Call", 0));
  EXPECT_EQ(text("position"), "Pick the river card");
  auto* deck = find<ui::PlayingCards>("deck");
  QTest::mouseClick(deck, Qt::LeftButton, {}, deck->place_of(11).center());
  EXPECT_THAT(copied("moves"),
              HasSubstr("K♠ 7♦ 2♣ › OOP bets 5.6 › IP calls › 5♥ › OOP bets 9.52 › IP calls › 3♠"));
  EXPECT_EQ(text("position-pot"), "Pot 46.24, stacks 77.13");

  // From the keyboard, back to IP's call, and then forward again.
  auto* steps = find<ui::StepLine>("steps");
  for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Space}) QTest::keyClick(steps, key);
  EXPECT_EQ(text("position-pot"), "Pot 36.72, stacks 77.13 and 86.65");
  for (int step = 0; step < 2; ++step) press("step-forward");
  EXPECT_EQ(text("position-pot"), "Pot 46.24, stacks 77.13");

  // A line too long for its room keeps its cards in sight.
  steps->resize(450, steps->height());
  for (int index = 0; index < std::ssize(steps->items()); ++index) {
    const bool is_in_sight = steps->rect().contains(steps->place_of(index));
    EXPECT_TRUE(is_in_sight || (!steps->items()[index].face && index != steps->current())) << index;
  }

  EXPECT_EQ(text("status"), "");
  paste("stack", "50");
  EXPECT_THAT(text("status"), HasSubstr("Out of date"));
  EXPECT_TRUE(is_dimmed("strategy-grid"));
  EXPECT_THAT(copied("strategy-grid"),
              testing::AllOf(testing::StartsWith("Out of date"), HasSubstr("stacks of 92.25")));
}

// Kings beat the bluff-catching queens and sixes lose to them. With a bet of the pot, the sixes
// bluff half the time and the queens call half the time, so OOP's EV is three quarters of the pot.
TEST_F(SolverTab, ALockOnARiverShowsHowItIsExploited) {
  for (const auto& [field, typed] : std::map<QString, QString>{{"flop", "As9d4c3h2c"},
                                                               {"oop-range", "KK,66"},
                                                               {"ip-range", "QQ"},
                                                               {"pot", "100"},
                                                               {"stack", "100"},
                                                               {"oop-river-bets", "100"},
                                                               {"ip-river-bets", ""},
                                                               {"accuracy", "0.02"}})
    paste(field, typed);
  trigger("solve-flop");
  page().go_to({"turn.cards"});
  page().current_view().findChild<QAbstractButton*>("need-action")->click();
  ASSERT_EQ(page().current_view().objectName(), "turn.strategy");
  EXPECT_NEAR(std::stod(text("position-ev")), 75, 0.1);
  EXPECT_EQ(cell("strategy-kinds", "Second pair", 2).data(), "100");

  click("moves", cell("moves", 1, 0));
  press("new-lock");
  paste("lock-share-0", "30");
  EXPECT_THAT(text("lock-problem"), HasSubstr("add up to 80%"));
  EXPECT_FALSE(find<QWidget>("accept-lock")->isEnabled());
  press("lock-always-1");
  press("accept-lock");
  EXPECT_NEAR(cell("moves", "Call", 2).data().toString().chopped(1).toDouble(), 50, 1);
  EXPECT_EQ(cell("moves", "Call", 3).data(), "100.0%");

  // Against a sure call the kings win 200, and a bluff loses 100.
  press("step-back");
  EXPECT_NEAR(std::stod(text("position-ev")), 100, 0.1);
  click("strategy-grid", cell("strategy-grid", 8, 8));
  EXPECT_EQ(cell("strategy-move-evs", 0, 2).data(), "-100.00");
  EXPECT_TRUE(is_orange("strategy-move-evs", cell("strategy-move-evs", 0, 1)));
  EXPECT_THAT(text("worst-move"), HasSubstr("costs the most: 100.00"));
  press("show-before");
  EXPECT_NEAR(std::stod(text("position-ev")), 75, 0.1);

  EXPECT_THAT(text("lock-0"), HasSubstr("IP to act\nAll hands: always Call"));
  trigger("undo");
  EXPECT_TRUE(window_->models().turn.locks.value().empty());
}

TEST_F(SolverTab, ASituationIsSavedRenamedAndDeleted) {
  choose("situation", "btn-vs-bb");
  EXPECT_EQ(text("mean-ev-caption"), "BTN's EV");
  EXPECT_EQ(find<ui::Choice>("flop-play")->currentText(), "BTN bets 33%, BB calls");
  paste("rake", "5");
  EXPECT_EQ(find<ui::Choice>("situation")->placeholderText(), "BTN opens, BB calls, edited");
  press("own-situations");
  paste("library-name", "<b>raked</b>");
  press("library-save");
  paste("library-name", "5% & more");
  press("library-rename");
  press("library-delete");
  press("library-undo");

  reopen();
  open_tab(2);
  choose("situation", "three-bet-pot");
  EXPECT_EQ(find<ui::Choice>("situation")->count(), 4);
  choose("situation", "own:5% & more");
  EXPECT_EQ(text("turn.line-summary"), "Pot 5.5, stacks 97.5, rake 5%\nRaises: all-in");
}

TEST_F(SolverTab, APioTreeOpensAsASituationWithWhatWasNotUsed) {
  window_->open(QString::fromStdString(
      home_.write("my tree.txt",
                  "#Range0#AA\n#Range1#KK\n#Board#9s 8d 2c\n#Pot#60\n#EffectiveStacks#970\n"
                  "#FlopConfigIP.BetSize#30\n#AllinThreshold#67\n")));
  EXPECT_EQ(find<QLineEdit>("flop")->text(), "9s 8d 2c");
  EXPECT_EQ(find<ui::Choice>("situation")->placeholderText(), "my tree");
  EXPECT_EQ(find<ui::Choice>("followed-line")->currentText(), "IP bets 30%, OOP calls");
  EXPECT_THAT(window_->findChild<QPlainTextEdit*>("file-notes")->toPlainText().toStdString(),
              HasSubstr("AllinThreshold"));
}

TEST_F(SolverTab, AChangeOfLanguageOrColoursStopsNoSolve) {
  paste("accuracy", "0.001");
  use_small_ranges();
  const ui::SolveModel& solve = window_->models().turn.solve;
  trigger("solve-flop", false);
  wait_until([&] { return solve.solver() != nullptr; });
  const auto solver = solve.solver();
  window_->set_language(ui::Language::japanese);
  window_->set_colors(ui::Colors::dark);
  const int iterations = solve.accuracy().iterations;
  wait_until([&] { return solve.accuracy().iterations > iterations; });
  EXPECT_EQ(solve.solver(), solver);
  EXPECT_THAT(page().findChild<QLabel*>("mean-ev")->text().toStdString(),
              testing::StartsWith("≈ "));
}

}  // namespace explorer::test
