#include "tests/ui/window_test.hpp"

namespace explorer::test {

class SolverTab : public WindowTest {
 protected:
  SolverTab() { open_tab(2); }
};

TEST_F(SolverTab, EquityFollowsTheFlopAndTheRanges) {
  paste("flop", "5c4d3h");
  paste("oop-range", "QQ+,AKs,AKo");
  paste("ip-range", "77-55,A5s-A2s,76s");
  EXPECT_THAT(cell("turn-table", "2♠", 13).data(Qt::ToolTipRole).toString().toStdString(),
              HasSubstr("34.2033739"));
  paste("ip-range", "");
  EXPECT_THAT(text("solve-problem"), HasSubstr("IP is empty"));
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
  EXPECT_EQ(text("oop-count"), "8 combos (0.6%), and 7.5 on this flop");
  paste("oop-range", "AA,XY");
  press("solve");
  EXPECT_THAT(text("solve-problem"), HasSubstr("\"XY\""));
}

TEST_F(SolverTab, ASolveFillsTheTableWalksToTheRiverAndGoesStale) {
  paste("oop-range", "QQ+,AKs,65s");
  paste("ip-range", "77,KQs,JJ");
  press("solve");
  EXPECT_THAT(text("solve-status"), HasSubstr("Solved. Exploitability 0."));
  EXPECT_NE(cell("turn-table", "A♠", 14).data(), "");
  click("turn-table", cell("turn-table", "5♥", 0));
  EXPECT_EQ(text("position"), "5♥ · pot 27.20 · OOP to act");
  click("moves", cell("moves", "Bet 9.52", 0));
  click("moves", cell("moves", "Call", 0));
  click("river-deck", cell("river-deck", 1, 11));
  EXPECT_THAT(text("position"), HasSubstr("5♥ › Bet 9.52 › Call › 3♥ · pot 46.24"));
  EXPECT_EQ(text("stale"), "");
  paste("stack", "50");
  EXPECT_THAT(text("stale"), HasSubstr("Stale"));
}

TEST_F(SolverTab, CancelKeepsWhatThereIs) {
  paste("flop", "Js8s3s");
  paste("accuracy", "0.001");
  auto* solve = find<QAbstractButton>("solve");
  auto* status = find<QLabel>("solve-status");
  solve->click();
  ASSERT_TRUE(QTest::qWaitFor([&] { return status->text().contains("Exploitability"); }, 600'000));
  solve->click();
  EXPECT_THAT(text("solve-status"), HasSubstr("Stopped early"));
  EXPECT_NE(text("mean-ev"), "–");
}

}  // namespace explorer::test
