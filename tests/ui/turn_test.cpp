#include "tests/support/pattern.hpp"
#include "tests/ui/window_test.hpp"

namespace explorer::test {

class TurnTab : public WindowTest {
 protected:
  static constexpr int kFirstFactor = 5;

  TurnTab() { open_tab(2); }

  void paste_report(const std::string& report) {
    QApplication::clipboard()->setText(QString::fromStdString(report));
    press("paste-report");
  }
  QVariant header(int column) {
    return find<ui::TableView>("turn-table")->model()->headerData(column, Qt::Horizontal);
  }
};

TEST_F(TurnTab, APastedFlopIsClassifiedAndCounted) {
  paste("flop", "[A♠ Q♦ J♥]\n");
  EXPECT_THAT(text("verdict-caption"), HasSubstr("BB bets 25%, BTN calls. Pot 24.0"));
  EXPECT_EQ(header(kFirstFactor + 9), "straight\n16");
  EXPECT_EQ(header(kFirstFactor + 11), "rag\n24");
  EXPECT_EQ(cell("turn-table", "8♣", kFirstFactor + 9).data(), "1");
  EXPECT_EQ(cell("turn-table", "7♣", kFirstFactor + 9).data(), "0");
  press("rag-straight");
  EXPECT_EQ(header(kFirstFactor + 11), "rag\n32");
}

TEST_F(TurnTab, EvFollowsAPastedFlopWithNoClick) {
  use_small_ranges();
  trigger("solve-unasked");
  trigger("solve-unasked");
  paste("flop", "Kh7d3c");
  wait_until([this] { return text("solve-status").starts_with("Solved"); });
  EXPECT_THAT(text("verdict-detail"), testing::StartsWith("By EV"));
  EXPECT_THAT(text("mean-equity-detail"), HasSubstr("vs callers"));
}

TEST_F(TurnTab, ABadFlopIsNamedAndTheLastOneStays) {
  paste("flop", "AsAsKd");
  EXPECT_THAT(problem("flop"), HasSubstr("As appears twice"));
  EXPECT_EQ(header(kFirstFactor), "over\n4");
  pick_card("flop-cards", 0, "A");
  EXPECT_EQ(find<QLineEdit>("flop")->text(), "As 7d 2c");
}

TEST_F(TurnTab, TheTableFiltersSortsAndCopies) {
  choose("card-filter", "rag");
  paste("card-search", "h");
  auto* table = find<ui::TableView>("turn-table");
  table->sortByColumn(0, Qt::AscendingOrder);
  table->selectColumn(0);
  QTest::keyClick(table, Qt::Key_C, Qt::ControlModifier);
  EXPECT_EQ(QApplication::clipboard()->text(), "4♥\n5♥\n");
}

TEST_F(TurnTab, ACopyHasItsFlopItsFiguresAndTheirMeans) {
  paste_report(data_bytes("Ks7d2c-header.tsv"));
  const std::string copy = copied("turn-table");
  EXPECT_THAT(
      copy,
      HasSubstr("\nFlop\tTurn\tEQ vs range (%)\tMean EQ vs range (%)\tΔEQ vs range (points)\t"));
  // The report's own figures for the ace of spades.
  EXPECT_THAT(copy, has_pattern("\nKs7d2c\tA♠\t[^\n]*\t16.14\t15.78\t\\+0.36\t[^\n]*\t1\t0\t0\t"));
}

TEST_F(TurnTab, AReportGivesDeltasAndABadOneKeepsThem) {
  paste("flop", "9h8h6c");
  paste("flop", QString::fromStdString(data_bytes("Ks7d2c-header.tsv")));
  EXPECT_EQ(find<QLineEdit>("flop")->text(), "Ks 7d 2c");
  EXPECT_EQ(cell("turn-table", "A♠", 2).data(), "+2.01");
  EXPECT_EQ(cell("turn-table", "A♠", 4).data(), "-11.2");
  EXPECT_EQ(cell("factor-table", "bot", 4).data(), "+1.22");

  paste_report(replaced(data_bytes("Ks7d2c-header.tsv"), "57.856", "oops"));
  EXPECT_THAT(text("report-refusal"), HasSubstr("Line 3: \"oops\""));
  EXPECT_EQ(text("mean-ev"), "15.78");
}

}  // namespace explorer::test
