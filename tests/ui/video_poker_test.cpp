#include <QSlider>

#include "tests/ui/window_test.hpp"
#include "ui/common/line_chart.hpp"

namespace explorer::test {

class VideoPokerTab : public WindowTest {
 protected:
  VideoPokerTab() { open_tab(1); }
};

TEST_F(VideoPokerTab, OpensOnAoguru) {
  EXPECT_EQ(text("payout"), "94.376%");
  EXPECT_EQ(text("royal-every"), "39,350");
  EXPECT_EQ(text("break-even"), "15,131");
  EXPECT_TRUE(is_orange("curve-table", cell("curve-table", "4,500", 3)));
  EXPECT_EQ(cell("curve-table", "60,000", 4).data(), "2 to a royal > one pair");
}

TEST_F(VideoPokerTab, DraggingTheProgressiveMovesTheBestPointAtOnce) {
  auto* chart = find<ui::LineChart>("royal-curve");
  auto* slider = find<QSlider>("progressive-slider");
  const auto handle = [&] {
    return QPoint(8 + (slider->width() - 16) * (slider->value() - slider->minimum()) /
                          (slider->maximum() - slider->minimum()),
                  slider->height() / 2);
  };
  const QPoint start = handle();
  QTest::mousePress(slider, Qt::LeftButton, {}, start);
  QTest::mouseMove(slider, start + QPoint(35, 0));
  EXPECT_TRUE(runner_.is_idle());
  EXPECT_GT(find<QLineEdit>("progressive")->text().toDouble(), 15131);
  EXPECT_EQ(find<QLineEdit>("strategy-royal")->text(), find<QLineEdit>("progressive")->text());
  EXPECT_GT(std::stod(text("payout")), 100);
  const QImage shown = chart->viewport()->grab().toImage();
  EXPECT_EQ(shown.pixelColor(chart->position_of(chart->plot().markers[0].at).toPoint()),
            QColor(0xFFA630));
  QTest::mouseMove(slider, QPoint(-20, 5));
  QTest::mouseRelease(slider, Qt::LeftButton, {}, QPoint(-20, 5));
  EXPECT_EQ(text("royal-every"), "87,047");
}

TEST_F(VideoPokerTab, AClickOnTheCurvePicksThatStrategy) {
  auto* chart = find<ui::LineChart>("royal-curve");
  QTest::mouseClick(chart->viewport(), Qt::LeftButton, {},
                    chart->position_of({1 / 31891.0, 91.81}).toPoint());
  EXPECT_NEAR(std::stod(text("payout")), 91.81, 0.15);
  EXPECT_NEAR(std::stod(text("strategy-cost")), 2.57, 0.15);
  EXPECT_FALSE(find<QAbstractButton>("strategy-follows")->isChecked());
}

TEST_F(VideoPokerTab, ABadNumberIsNamedAndTheResultStays) {
  paste("progressive", "45oo");
  EXPECT_THAT(text("progressive-problem"), HasSubstr("\"45oo\" is not a number"));
  paste("pay-flush", "1e12");
  EXPECT_THAT(text("pay-flush-problem"), HasSubstr("range"));
  EXPECT_EQ(text("payout"), "94.376%");
}

TEST_F(VideoPokerTab, APayEditReachesEveryViewAndThePinStays) {
  press("pin");
  auto* games = find<ui::Choice>("game");
  QTest::keyClick(games, Qt::Key_Down);
  EXPECT_EQ(text("payout"), "99.544%");
  paste("pay-full-house", "40");
  paste("pay-flush", "25");
  EXPECT_EQ(cell("outcomes", "Total", 5).data(), "97.2984");
  EXPECT_THAT(text("card-summary"), HasSubstr("for that value 97.2984%"));
  EXPECT_EQ(find<ui::LineChart>("royal-curve")->plot().lines.at(1).name, "Pinned: Aoguru");
}

TEST_F(VideoPokerTab, HandsAreTypedClickedOrOpenedFromAReason) {
  paste("hand", "Th Jh Qh Kh");
  click("deck", cell("deck", 2, 1));
  EXPECT_EQ(cell("holds", 0, 0).data(), "T♥ J♥ Q♥ K♥");
  EXPECT_EQ(cell("holds", 0, 1).data(), "111.9583");
  EXPECT_TRUE(is_orange("holds", cell("holds", 0, 1)));
  const QString threshold = cell("overtakes", 0, 3).data().toString();
  click("overtakes", cell("overtakes", 0, 0));
  EXPECT_TRUE(cell("best-holds", threshold, 1).isValid());
}

TEST_F(VideoPokerTab, WaitingAndRisk) {
  paste("hands-an-hour", "393.495");
  EXPECT_EQ(text("royals-0"), "36.8%");
  EXPECT_EQ(text("royals-3"), "8.0%");
  EXPECT_EQ(text("meter-chance"), "5.0%");
  paste("bankroll", "20000");
  // Such a bankroll cannot run out, so this is 1 - (1 - 1/39349.55)^4000.
  EXPECT_EQ(cell("risk", "Chosen", 2).data(), "9.666");
}

}  // namespace explorer::test
