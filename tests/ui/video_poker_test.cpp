#include <QInputDialog>
#include <QLabel>
#include <QSlider>

#include "tests/ui/window_test.hpp"
#include "ui/design/charts/line_chart.hpp"

namespace explorer::test {

class VideoPokerTab : public WindowTest {
 protected:
  VideoPokerTab() { open_tab(1); }
};

TEST_F(VideoPokerTab, OpensOnAoguru) {
  EXPECT_EQ(text("payout"), "94.376%");
  EXPECT_EQ(text("royal-every"), "39,350");
  EXPECT_EQ(text("break-even"), "15,131");
  EXPECT_TRUE(is_orange("curve-table", cell("curve-table", "4,500", 2)));
  EXPECT_EQ(cell("curve-table", "60,000", 5).data(), "2 RF > 1P");
  EXPECT_THAT(
      cell("curve-table", "60,000", 5).data(Qt::ToolTipRole).toString().toStdString(),
      testing::AllOf(HasSubstr("2 to a royal flush is now better than one pair"), HasSubstr("♣")));
}

TEST_F(VideoPokerTab, TheCurveRisesAgainstAxesThatHoldStillOverTheWholeSlider) {
  auto* chart = find<ui::LineChart>("royal-curve");
  auto* slider = find<QSlider>("progressive-slider");
  const auto axes = [chart] {
    return std::array{chart->plot().x.low, chart->plot().x.high, chart->plot().y.low,
                      chart->plot().y.high};
  };
  const auto best = [chart] { return chart->position_of(chart->plot().markers[0].at).toPoint(); };
  const auto at_rest = axes();

  QTest::mousePress(slider, Qt::LeftButton, {}, {1, slider->height() / 2});
  settle();
  EXPECT_EQ(find<QLineEdit>("progressive")->text(), "2500");
  const int lowest = best().y();
  for (int x = 1; x <= slider->width(); x += 20) {
    QTest::mouseMove(slider, {x + 20, slider->height() / 2});
    settle();
    ASSERT_EQ(axes(), at_rest) << x;
  }
  QTest::mouseRelease(slider, Qt::LeftButton, {}, slider->rect().topRight());
  EXPECT_GT(std::stod(text("payout")), 100);
  EXPECT_GT(lowest - best().y(), chart->height() / 2);
  EXPECT_EQ(chart->viewport()->grab().toImage().pixelColor(best()), QColor(0xFF9D1E));
  EXPECT_EQ(chart->plot().markers[1].label, "4,500, where the drag began");

  paste("progressive", "90000");
  wait_until([&] { return chart->rect().contains(best()) && axes() != at_rest; });
}

TEST_F(VideoPokerTab, BothSlidersSayWhereTheyStart) {
  const auto first_label = [this](const char* id) {
    const auto* label = find<QSlider>(id)->parentWidget()->findChild<QLabel*>();
    return label->text().toStdString();
  };
  EXPECT_EQ(first_label("progressive-slider"), "2,500");
  EXPECT_EQ(first_label("strategy-royal-slider"), "0");
}

TEST_F(VideoPokerTab, AClickOnTheCurvePicksThatStrategy) {
  auto* chart = find<ui::LineChart>("royal-curve");
  QTest::mouseClick(chart->viewport(), Qt::LeftButton, {},
                    chart->position_of({1 / 31891.0, 91.81}).toPoint());
  EXPECT_NEAR(std::stod(text("payout")), 91.81, 0.15);
  EXPECT_NEAR(std::stod(text("payout-detail")), 2.57, 0.15);
  EXPECT_TRUE(find<QAbstractButton>("chase-royal")->isChecked());
  press("best-payout");
  EXPECT_EQ(text("payout"), "94.376%");
}

TEST_F(VideoPokerTab, ABadNumberIsNamedAndTheResultStaysDimmed) {
  const QRect slider = find<QWidget>("progressive-slider")->parentWidget()->geometry();
  paste("progressive", "45oo");
  EXPECT_THAT(problem("progressive"), HasSubstr("\"45oo\" is not a number"));
  EXPECT_THAT(text("status"), HasSubstr("Out of date. RF progressive: \"45oo\""));
  EXPECT_EQ(find<QWidget>("progressive-slider")->parentWidget()->geometry(), slider);
  paste("pay-flush", "1e12");
  EXPECT_THAT(problem("pay-flush"), HasSubstr("range"));
  EXPECT_EQ(text("payout"), "94.376%");
  EXPECT_TRUE(is_dimmed("royal-curve"));
}

TEST_F(VideoPokerTab, APayEditReachesEveryViewAndThePinStays) {
  press("pin");
  QTest::keyClick(find<ui::Choice>("game"), Qt::Key_Down);
  EXPECT_EQ(text("payout"), "99.544%");
  paste("pay-full-house", "40");
  paste("pay-flush", "25");
  EXPECT_EQ(cell("outcomes", "Total", 4).data(), "97.2984");
  EXPECT_THAT(copied("outcomes"), HasSubstr("Jacks or Better 8/5"));
  EXPECT_EQ(text("perfect-payout"), "97.2984%");
  EXPECT_EQ(find<ui::LineChart>("royal-curve")->plot().lines.at(1).name, "Pinned: Aoguru");
}

TEST_F(VideoPokerTab, HandsAreTypedClickedOrOpenedFromAReason) {
  paste("hand", "Th Jh Qh Kh");
  auto* deck = find<ui::PlayingCards>("deck");
  QTest::mouseClick(deck, Qt::LeftButton, {}, deck->place_of(2 * 14 + 1).center());
  EXPECT_EQ(text("hold"), "Hold T♥ J♥ Q♥ K♥");
  EXPECT_EQ(cell("holds", 0, 1).data(), "111.9583");
  EXPECT_TRUE(is_orange("holds", cell("holds", 0, 1)));

  choose("curve-listing", "overtakes");
  const QString threshold = cell("overtakes", 0, 3).data().toString();
  click("overtakes", cell("overtakes", 0, 0));
  EXPECT_TRUE(cell("best-holds", threshold, 1).isValid());
}

TEST_F(VideoPokerTab, AGoalIsAnsweredAndPlayed) {
  paste("royal-goal", "32000");
  press("use-goal");
  EXPECT_NEAR(std::stod(replaced(text("royal-every"), ",", "")), 31'900, 100);
}

TEST_F(VideoPokerTab, WaitingAndRisk) {
  paste("hands-an-hour", "393.495");
  choose("bankroll-chart", "waiting");
  EXPECT_EQ(cell("royal-chances", "Exactly %", 1).data(), "36.8");
  EXPECT_EQ(cell("royal-chances", "At least %", 4).data(), "8.0");
  EXPECT_THAT(text("meter-chance"), HasSubstr("5.0%"));
  paste("bankroll", "20000");
  // Such a bankroll cannot run out, so this is 1 - (1 - 1/39349.55)^4000.
  EXPECT_EQ(cell("risk", "Best payout", 2).data(), "9.666");
}

TEST_F(VideoPokerTab, ATableGoesFromTheGlassToACardAndIntoYourGames) {
  QTest::keyClicks(find<ui::Choice>("game"), "j");
  auto* search = window_->findChild<ui::Field*>("game-search");
  QTest::keyClicks(search, "acks 9/5");
  QTest::keyClick(search, Qt::Key_Return);
  EXPECT_EQ(text("payout"), "98.450%");
  choose("pays-for", "coin");
  paste("pay-full-house", "7");
  EXPECT_EQ(text("game-standing"), "7/5 · no. 7 of 7 in its family");
  EXPECT_EQ(cell("family", "Jacks or Better 9/6", 4).data(), "+3.397");
  EXPECT_EQ(text("card-length"), "20");

  press("keep-game");
  auto* naming = window_->findChild<QInputDialog*>();
  EXPECT_EQ(naming->textValue(), "Jacks or Better 7/5");
  naming->accept();
  const QString key = find<ui::Choice>("game")->key();
  choose("game", "aoguru");
  reopen();
  open_tab(1);
  choose("game", key);
  EXPECT_EQ(text("payout"), "96.147%");
}

TEST_F(VideoPokerTab, TheSearchFindsTheGameThatIsMeant) {
  for (const auto& [typed, id] : {std::pair("double double bonus 9/6", "double-double-9-6"),
                                  {"DDB 8/5", "double-double-8-5"},
                                  {"bonus poker", "bonus-8-5"},
                                  {"triple triple 8/5", "triple-triple-9-5"}}) {
    find<ui::Choice>("game")->showPopup();
    auto* search = window_->findChildren<ui::Field*>("game-search").back();
    search->type_text(typed);
    QTest::keyClick(search, Qt::Key_Return);
    EXPECT_EQ(find<ui::Choice>("game")->key(), id);
  }
}

TEST_F(VideoPokerTab, ALineIsAddedInTheWindowAndASlipIsWarnedOf) {
  choose("game", "jacks-9-6");
  press("edit-lines");
  press("add-line");
  paste("line-pay", "100");
  EXPECT_THAT(text("lines-slips"), HasSubstr("four aces can never pay"));
  paste("line-pay", "4000");
  EXPECT_THAT(text("status"), HasSubstr("far more than machines do"));
  press("remove-line");
  EXPECT_EQ(text("status"), "");
  EXPECT_EQ(text("payout"), "99.544%");
}

TEST_F(VideoPokerTab, MoneyFollowsTheCoinThePaceAndTheCashBack) {
  choose("game", "jacks-9-6");
  choose("money-unit", "dollars");
  paste("coin", "0.25");
  paste("hands-at-once", "3");
  paste("hands-an-hour", "600");
  paste("session-hands", "100");
  // $2,250 an hour at an edge of 0.4561%.
  EXPECT_EQ(text("hourly"), "$10.26");
  EXPECT_THAT(text("payout-detail"), HasSubstr("−$10.26 an hour"));
  paste("cash-back", "1");
  EXPECT_EQ(text("hourly"), "$12.24");
  EXPECT_THAT(cell("money", "Bankroll for 5% ruin", 1).data().toString().toStdString(),
              HasSubstr("$"));
  paste("bankroll", "10");
  EXPECT_THAT(problem("bankroll"), HasSubstr("takes 15 coins"));
}

TEST_F(VideoPokerTab, TheArcadePlayersQuestions) {
  paste("own-values", "45,000 7500");
  EXPECT_TRUE(cell("curve-table", "7,500", 0).isValid());
  // One royal in 31,891 against one in 39,350.
  EXPECT_EQ(cell("curve-table", "50,000", 3).data(), "+23.4");
  EXPECT_THAT(cell("curve-table", "45,000", 5).data().toString().toStdString(),
              HasSubstr("2 RF > 4 FL"));
  choose("curve-chart", "wheel");
  EXPECT_EQ(find<ui::LineChart>("royal-curve")->plot().markers.at(0).label, "Breaks even at 76.4");

  paste("session-hands", "200");
  paste("doubles", "2");
  press("chase-royal");
  EXPECT_EQ(find<ui::TableView>("risk")->table().rows.size(), 4);
  choose("bankroll-chart", "tournament");
  EXPECT_THAT(text("tournament-verdict"), HasSubstr("at a strategy value of"));
  paste("target", "2000");
  EXPECT_THAT(problem("target"), HasSubstr("above the bankroll"));
}

TEST_F(VideoPokerTab, ACardsLinesAreMovedAndRemoved) {
  choose("game", "jacks-9-6");
  choose("card-lines", "12");
  const double best = std::stod(text("card-payout"));
  EXPECT_NEAR(find<ui::Choice>("card-lines")->aside("12").toDouble(), best - 99.5439, 1e-3);
  const QVariant first = cell("poker-card", 0, 2).data();
  click("poker-card", cell("poker-card", 0, 2));
  press("line-down");
  EXPECT_EQ(cell("poker-card", 1, 2).data(), first);
  const double moved = std::stod(text("card-payout"));
  EXPECT_LT(moved, best);
  press("line-remove");
  EXPECT_EQ(text("card-length"), "11");
  EXPECT_LT(std::stod(text("card-payout")), moved);
  press("card-reset");
  EXPECT_EQ(std::stod(text("card-payout")), best);

  // Without the line for high pairs, they are played as any pair is.
  choose("card-lines", "20");
  const ui::Table card = find<ui::TableView>("poker-card")->table();
  const auto high = std::ranges::find(card.rows, "One pair: A, K, Q, J",
                                      [](const auto& row) { return row[2].text; });
  click("poker-card", cell("poker-card", static_cast<int>(high - card.rows.begin()), 2));
  press("line-remove");
  EXPECT_GT(std::stod(text("card-payout")), 99);
}

TEST_F(VideoPokerTab, AStoppedRiskSaysSoInEveryCopy) {
  find<QWidget>("risk");
  window_->models().video_poker.bankroll.hands.type("5000");
  window_->models().video_poker.bankroll.risks.stop();
  for (const char* id : {"risk", "final-bankroll"}) {
    EXPECT_THAT(copied(id),
                testing::AllOf(testing::StartsWith("Out of date"), HasSubstr("for 4,000 hands")));
  }
  EXPECT_TRUE(is_dimmed("broke"));
  press("status-action");
  EXPECT_THAT(copied("risk"), testing::StartsWith("Risk · 3,000 coins for 5,000 hands"));
}

}  // namespace explorer::test
