#include <QAbstractSlider>
#include <QScrollBar>

#include "tests/ui/window_test.hpp"
#include "ui/design/charts/chart.hpp"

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
