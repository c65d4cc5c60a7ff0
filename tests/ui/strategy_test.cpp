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
  EXPECT_EQ(text("oop-count-detail"), "0.6% of all hands; 7.5 on this flop");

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
  pick_card("board", 4, "3");
  EXPECT_EQ(text("position-caption"), "5♥ › Bet 9.52 › Call › 3♠");
  EXPECT_EQ(text("position-pot"), "46.24");

  EXPECT_EQ(text("status"), "");
  paste("stack", "50");
  EXPECT_THAT(text("status"), HasSubstr("Out of date"));
  EXPECT_TRUE(is_dimmed("strategy-grid"));
  EXPECT_THAT(copied("strategy-grid"),
              testing::AllOf(testing::StartsWith("Out of date"), HasSubstr("stacks of 92.25")));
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
