#include "core/blackjack/strategy/strategy_file.hpp"
#include "tests/ui/window_test.hpp"
#include "ui/design/charts/tier_chart.hpp"

namespace explorer::test {

class BettingTab : public WindowTest {
 protected:
  BettingTab() {
    model().betting.rounds.type("3000000");
    choose("preset", "downtown");
  }
  ui::BlackjackModel& model() { return window_->models().blackjack; }
  std::string ramp() { return find<QLineEdit>("ramp")->text().toStdString(); }
};

TEST_F(BettingTab, ADragChangesTheRampAndTheFiguresWithNoNewSimulation) {
  auto* chart = find<ui::TierChart>("ramp-chart");
  const std::string before = text("hourly-win");
  const auto played = model().betting.simulation.answer();
  QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->position_of(12, 10).toPoint());
  EXPECT_TRUE(runner_.is_idle());
  EXPECT_EQ(ramp(), "1,2@1,10@2,12@4");
  EXPECT_GT(std::stod(text("hourly-win")), std::stod(before));

  QTest::keyClick(chart, Qt::Key_Right);
  QTest::keyClick(chart, Qt::Key_Down);
  EXPECT_EQ(ramp(), "0,1@-9,2@1,10@2,12@4");
  paste("unit", "20");
  paste("sit-out-below", "0");
  EXPECT_EQ(find<ui::TierChart>("ramp-chart")->tiers().tiers[0].values[9], 0);
  QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->position_of(8, 1).toPoint());
  EXPECT_EQ(find<QLineEdit>("sit-out-below")->text(), "-2");
  EXPECT_EQ(model().betting.simulation.answer(), played);
}

TEST_F(BettingTab, OffersTheBestRampAndSaysWhenTheGameLoses) {
  paste("spread", "4");
  press("use-best-ramp");
  EXPECT_THAT(ramp(), HasSubstr(",4@"));
  EXPECT_EQ(text("best-ramp"), "Yours is the best");

  choose("blackjack-pays", "1");
  EXPECT_THAT(text("hourly-win-caption"), HasSubstr("loses"));
  EXPECT_EQ(text("n0"), "Never ahead");
  EXPECT_EQ(text("best-ramp"), "Every such ramp loses");
  EXPECT_FALSE(find<QWidget>("use-best-ramp")->isVisible());
}

TEST_F(BettingTab, BadInputIsMarkedAndTheFiguresStay) {
  const std::string before = text("hourly-win");
  paste("ramp", "1,4@");
  EXPECT_THAT(problem("ramp"), HasSubstr("4@"));
  paste("penetration", "100");
  EXPECT_THAT(problem("penetration"), HasSubstr("could empty"));
  EXPECT_EQ(text("hourly-win"), before);
  EXPECT_TRUE(is_dimmed("hourly-win"));
}

TEST_F(BettingTab, AChangedCellShowsItsCostAndReachesTheSimulationAndThePage) {
  click("card-pairs", cell("card-pairs", "T", 5));
  press("play-0");
  EXPECT_EQ(cell("card-pairs", "T", 5).data(), "P");
  EXPECT_GT(std::stod(text("card-cost")), 0.1);
  find<QWidget>("ramp-chart");
  EXPECT_EQ(to_string(model().betting.simulation.answer()->request.strategy.play(
                {{blackjack::Row::Kind::pair, 10}, blackjack::Value::six})),
            "P");

  ui::Sheet sheet;
  page().make_card([&](const ui::Sheet& made) { sheet = made; });
  settle();
  ASSERT_EQ(sheet.tables.size(), 2);
  EXPECT_EQ(sheet.tables[1].rows[0][0].text, "Insurance");
  EXPECT_EQ(sheet.under.value().rows[1].back().text, "120");
  press("reset-card");
  EXPECT_EQ(cell("card-pairs", "T", 5).data(), "S");
}

TEST_F(BettingTab, AStrategyFileOpensWholeAndBringsItsCount) {
  choose("count-system", "ko");
  window_->open(QString::fromStdString(data_path("version-1/strategy.json")));
  settle();
  EXPECT_EQ(cell("card-hard", "16", 9).data(), "Rh");
  EXPECT_EQ(write_strategy(model().card.shown.value()->strategy),
            data_bytes("version-1/strategy.json"));
  EXPECT_EQ(text("indices-share"), "From your file");
  choose("count-system", "zen");
  EXPECT_THAT(text("indices-share-caption"), HasSubstr("18 indices"));
}

}  // namespace explorer::test
