#include <QRegularExpression>
#include <QSvgRenderer>

#include "tests/ui/window_test.hpp"
#include "ui/common/chart.hpp"
#include "ui/common/page.hpp"
#include "ui/common/sheet.hpp"

namespace explorer::test {

using Exports = WindowTest;

TEST(Csv, ExcelReadsJapaneseAndTakesNoTextForAFormula) {
  const ui::Table table{{{"役"}, {"期待値"}},
                        {{{"=1+1"}, ui::number_cell(-0.123456, 2)}, {{"a,\"b\""}, {"1-2"}}}};
  EXPECT_EQ(to_csv(table).toStdString(),
            "\xEF\xBB\xBF役,期待値\r\n'=1+1,-0.123456\r\n\"a,\"\"b\"\"\",'1-2\r\n");
}

TEST_F(Exports, ACopyPastesIntoExcelAsText) {
  ui::TableView view("copied", "Copied");
  view.set_table(
      {{{"役"}, {"出現\n頻度"}}, {{{"=1+1"}, ui::signed_cell(0.5, 2)}, {{"9/6"}, {"1-2"}}}});
  view.selectAll();
  QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
  EXPECT_EQ(QApplication::clipboard()->text(), "役\t出現頻度\n'=1+1\t+0.50\n'9/6\t'1-2\n");
}

TEST_F(Exports, AChartSavesAsPngAndSvg) {
  open_tab(1);
  auto* chart = find<ui::Chart>("royal-curve");
  const QImage picture = QImage::fromData(chart->to_png(), "PNG");
  EXPECT_EQ(picture.size(), 2 * chart->viewport()->size());
  const QByteArray drawing = chart->to_svg();
  EXPECT_TRUE(QSvgRenderer(drawing).isValid());
  EXPECT_THAT(drawing.toStdString(), testing::AllOf(HasSubstr("#ffa630"), HasSubstr("Payout")));
}

TEST_F(Exports, EachStrategyCardIsOnePage) {
  choose("preset", "downtown");
  for (const auto& [tab, words] : {std::pair(0, "Hard 16"), {1, "4 to a royal"}}) {
    open_tab(tab);
    ui::Sheet sheet;
    window_->tabs().current_page().make_card([&](const ui::Sheet& made) { sheet = made; });
    settle();
    ASSERT_FALSE(sheet.tables.empty());
    EXPECT_THAT(to_csv(sheet.tables[0]).toStdString(), HasSubstr(words));
    const QString pdf = QString::fromLatin1(to_pdf(sheet));
    EXPECT_TRUE(pdf.startsWith("%PDF"));
    EXPECT_EQ(pdf.count(QRegularExpression("/Type /Page\\b")), 1);
  }
}

TEST_F(Exports, MarkupFromAFileStaysText) {
  const std::string game =
      replaced(data_bytes("version-1/game.json"), R"("name": "flush")", R"("name": "<b>x</b>")");
  window_->open(QString::fromStdString(home_.write("game.json", game)));
  EXPECT_THAT(cell("outcomes", "<b>x</b>", 0).data(Qt::ToolTipRole).toString().toStdString(),
              HasSubstr("&lt;b&gt;"));
  for (const QLabel* label : window_->findChildren<QLabel*>())
    EXPECT_TRUE(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
}

}  // namespace explorer::test
