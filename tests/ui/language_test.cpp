#include <QAbstractSlider>
#include <QScrollBar>

#include "tests/ui/window_test.hpp"
#include "ui/design/charts/line_chart.hpp"

namespace explorer::test {

using Languages = WindowTest;

TEST_F(Languages, SwitchingKeepsTheInputsAndTranslatesErrorsFromCore) {
  choose("preset", "downtown");
  const auto figures = headline_figures();
  trigger("language-ja");
  EXPECT_EQ(window_->tabs().bar().tabText(0), "ブラックジャック");
  EXPECT_EQ(headline_figures(), figures);
  open_tab(2);
  paste("flop", "AsAs2c");
  EXPECT_THAT(problem("flop"), testing::AllOf(HasSubstr("As"), HasSubstr("重複")));
  trigger("language-en");
  EXPECT_EQ(window_->tabs().bar().tabText(0), "Blackjack");
  EXPECT_EQ(find<QLineEdit>("flop")->text(), "AsAs2c");
  trigger("undo");
  trigger("undo");
  open_tab(0);
  EXPECT_EQ(find<ui::Choice>("preset")->key(), "classic");
}

TEST_F(Languages, SwitchingKeepsAChartsZoom) {
  const auto across = [this] {
    const auto* chart = find<ui::LineChart>("royal-curve");
    const ui::Axis& x = chart->plot().x;
    return chart->position_of({x.high, 0}).x() - chart->position_of({x.low, 0}).x();
  };
  open_tab(1);
  const double whole = across();
  for (int step = 0; step < 3; ++step)
    QTest::keyClick(find<ui::LineChart>("royal-curve"), Qt::Key_Plus);
  const double zoomed = across();
  ASSERT_GT(zoomed, 1.5 * whole);
  trigger("language-ja");
  EXPECT_NEAR(across(), zoomed, 0.05 * zoomed);
}

TEST_F(Languages, SwitchingKeepsTheReportsDialogOpen) {
  window_->open(QString::fromStdString(data_path("Ks7d2c-no-header.tsv")));
  settle();
  press("check-report");
  trigger("language-ja");
  const auto* dialog = window_->findChild<QWidget*>("report-dialog");
  wait_until([dialog] { return dialog->isVisible(); });
  EXPECT_EQ(dialog->windowTitle(), "レポートの読み取り方");
}

TEST_F(Languages, EveryFieldTakesFullWidthText) {
  const auto figures = headline_figures();
  const auto fields = window_->findChildren<ui::Field*>();
  ASSERT_GT(fields.size(), 40);
  for (ui::Field* field : fields) {
    QString wide = field->text();
    for (QChar& letter : wide) {
      if (letter.unicode() < 0x7F)
        letter = letter == ' ' ? QChar(0x3000) : QChar(letter.unicode() + 0xFEE0);
    }
    // A typed count would end the infinite deck, and a typed pay leave the wheel.
    if (field->objectName().startsWith("count-") || field->objectName().startsWith("pay-"))
      continue;
    field->setText(wide);
    EXPECT_EQ(field->problem(), "") << field->objectName().toStdString();
  }
  EXPECT_EQ(headline_figures(), figures);
}

TEST_F(Languages, EveryInputTableAndChartHasAnAccessibleName) {
  for (const QWidget* widget : window_->findChildren<QWidget*>()) {
    for (const char* kind : {"explorer::ui::Field", "explorer::ui::Choice", "QSlider",
                             "explorer::ui::TableView", "explorer::ui::Chart", "QProgressBar"}) {
      EXPECT_FALSE(widget->inherits(kind) && widget->accessibleName().isEmpty())
          << kind << ' ' << widget->objectName().toStdString();
    }
  }
}

}  // namespace explorer::test
