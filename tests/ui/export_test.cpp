#include <QMimeData>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QWindow>

#include "tests/support/pattern.hpp"
#include "tests/ui/window_test.hpp"
#include "ui/design/charts/bar_chart.hpp"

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
  EXPECT_EQ(QApplication::clipboard()->text(), "Copied\n役\t出現頻度\n'=1+1\t+0.50\n'9/6\t'1-2\n");
}

TEST_F(Exports, ACopyKeepsItsOrangeAsHtmlAndItsTextAsText) {
  const std::string text = copied("grid-soft");
  EXPECT_THAT(text, HasSubstr("\nHand\tStand\tHit\tDouble\tSplit\tSurrender\tPre-peek\nHard 4\t"));
  EXPECT_THAT(QApplication::clipboard()->mimeData()->html().toStdString(),
              has_pattern("background-color:#ffc266[^>]*><b>\\+0.073</b>"));
  EXPECT_THAT(
      to_html(ui::Table{{{"<i>"}}, {{{"=1<2"}}}, "<script>"}).toStdString(),
      testing::AllOf(HasSubstr("&lt;i&gt;"), HasSubstr("'=1&lt;2"), HasSubstr("&lt;script&gt;")));
}

TEST_F(Exports, ATablesPictureHasTheRowsThatAreOutOfSight) {
  open_tab(2);
  auto* table = find<ui::TableView>("turn-table");
  EXPECT_GT(table->picture().deviceIndependentSize().height(), 49 * table->rowHeight(0));
}

TEST_F(Exports, ARangeGivesItsWeights) {
  open_tab(2);
  paste("oop-range", "AA,AKs:0.25");
  EXPECT_THAT(to_csv(find<ui::TableView>("oop-grid")->exported_table()).toStdString(),
              HasSubstr("Hand,Weight %\r\nAA,100\r\nAKs,25\r\nAQs,0\r\n"));
}

TEST_F(Exports, AStrategyGivesEveryMoveOfEveryHand) {
  open_tab(2);
  paste("oop-range", "AA,65s");
  paste("ip-range", "KQs,JJ");
  trigger("solve-flop");
  click("turn-table", cell("turn-table", "9♥", 0));
  for (const auto& [id, rows] : {std::pair("strategy-grid", 2), {"strategy-hands", 6 + 4}}) {
    const ui::Table table = find<ui::TableView>(id)->exported_table();
    ASSERT_EQ(table.rows.size(), rows);
    ASSERT_EQ(table.columns.size(), 4 + 2 * 6);  // A check and five bets, each with its EV.
    EXPECT_EQ(table.columns[5].title, "Bet 9.52 (%)");
    EXPECT_EQ(table.columns[11].title, "EV of Bet 9.52");
    for (const auto& row : table.rows) {
      double total = 0;
      for (const ui::Cell& share : std::span(row).subspan(4, 6)) total += share.number.value();
      EXPECT_NEAR(total, 100, 1e-6);
    }
  }
}

TEST_F(Exports, ABarChartGivesItsNumbers) {
  ui::BarChart chart("mix", "Mix");
  chart.set_bars({.categories = {"A♠", "K♥"},
                  .sets = {{"Bet", {30, 55.5}}, {"Check", {70, 44.5}}},
                  .suffix = "%"});
  EXPECT_EQ(to_clipboard_text(chart.exported_table()),
            "Mix\nMix\tBet %\tCheck %\nA♠\t30.0\t70.0\nK♥\t55.5\t44.5\n");
}

TEST_F(Exports, AChartSavesAsPngAndSvg) {
  open_tab(1);
  auto* chart = find<ui::Chart>("royal-curve");
  QTest::mouseMove(window_->windowHandle(), chart->mapTo(window_.get(), chart->rect().center()));
  const QImage picture = chart->picture();
  EXPECT_GT(picture.height(), 2 * chart->height());
  const QByteArray drawing = chart->to_svg();
  EXPECT_TRUE(QSvgRenderer(drawing).isValid());
  EXPECT_FALSE(drawing.contains("One royal in")) << "the pointer's readout";
  EXPECT_THAT(drawing.toStdString(), testing::AllOf(HasSubstr("#ff9d1e"), HasSubstr("Payout"),
                                                    HasSubstr("Aoguru · RF progressive 4,500")));
}

TEST_F(Exports, EachStrategyCardIsOnePage) {
  choose("preset", "downtown");
  for (const auto& [tab, words] : {std::pair(0, "Hard 16"), {1, "4 to a royal"}}) {
    open_tab(tab);
    ui::Sheet sheet;
    page().make_card([&](const ui::Sheet& made) { sheet = made; });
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
