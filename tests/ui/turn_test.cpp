#include "tests/ui/window_test.hpp"

namespace explorer::test {

class TurnTab : public WindowTest {
 protected:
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
  EXPECT_EQ(text("flop-bet"), "25%");
  EXPECT_EQ(text("turn-pot"), "24.0");
  EXPECT_EQ(header(10), "straight\n16");
  EXPECT_EQ(header(12), "rag\n24");
  EXPECT_EQ(cell("turn-table", "8♣", 10).data(), "1");
  EXPECT_EQ(cell("turn-table", "7♣", 10).data(), "0");
  press("rag-straight");
  EXPECT_EQ(header(12), "rag\n32");
}

TEST_F(TurnTab, ABadFlopIsNamedAndTheLastOneStays) {
  paste("flop", "AsAsKd");
  EXPECT_THAT(text("flop-problem"), HasSubstr("As appears twice"));
  EXPECT_EQ(header(1), "over\n4");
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

TEST_F(TurnTab, AReportGivesDeltasAndABadOneKeepsThem) {
  paste("flop", "9h8h6c");
  paste_report(data_bytes("Ks7d2c-header.tsv"));
  EXPECT_EQ(find<QLineEdit>("flop")->text(), "Ks 7d 2c");
  EXPECT_EQ(cell("turn-table", "A♠", 13).data(), "+2.01");
  EXPECT_EQ(cell("turn-table", "A♠", 15).data(), "-11.2");
  EXPECT_EQ(cell("factor-table", "bot", 3).data(), "+1.22");
  paste_report(replaced(data_bytes("Ks7d2c-header.tsv"), "57.856", "oops"));
  EXPECT_THAT(text("report-problem"), HasSubstr("Line 3: \"oops\""));
  EXPECT_EQ(text("mean-ev"), "15.78");
}

}  // namespace explorer::test
