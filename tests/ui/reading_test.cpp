#include <QMenu>

#include "tests/support/faults.hpp"
#include "tests/ui/workspace_test.hpp"
#include "ui/turn/range_editor.hpp"
#include "ui/turn/study/new_study_dialog.hpp"

// Other tools' files, as the window reads them.

namespace explorer::test {

class Reading : public Workspaces {
 protected:
  Reading() { open_tab(2); }

  void pick(const QString& id, const QString& label) {
    auto* choice = find<QComboBox>(id);
    choice->setCurrentIndex(choice->findText(label, Qt::MatchEndsWith));
    ASSERT_GE(choice->currentIndex(), 0) << label.toStdString();
    emit choice->activated(choice->currentIndex());
  }
  QString header(int column) {
    return find<ui::TableView>("report-preview")
        ->model()
        ->headerData(column, Qt::Horizontal)
        .toString();
  }

  void expect_report(const json& fault) {
    const auto* report = window_->models().turn.report.report();
    if (report == nullptr) {
      EXPECT_TRUE(fault.contains("or_refused") || gives_the_cause(text("report-problem"), fault));
      return;
    }
    const auto table = std::ranges::find(report->flops, good(holdem::parse_flop(flop_of(fault))),
                                         &holdem::TurnTable::flop);
    ASSERT_NE(table, report->flops.end());
    for (const holdem::Measure measure : holdem::kMeasures) {
      if (const json mean = fault.at("mean").value(to_string(measure), json("any"));
          mean != "any") {
        EXPECT_NEAR(table->mean()[measure].value_or(-1), mean.is_null() ? -1 : mean.get<double>(),
                    1e-8);
      }
    }
  }
  static std::string flop_of(const json& fault) {
    return fault["args"].size() > 4 ? fault["args"][4] : "Ks7d2c";
  }
};

TEST_F(Reading, TheFaultCasesOfRanges) {
  for (const json& fault : fault_cases("range")) {
    SCOPED_TRACE(fault.dump());
    const QString typed = QString::fromStdString(fault["range"]);
    paste("oop-range", typed.startsWith('@') ? "" : typed);
    const std::string path = fault_path(typed.mid(1).section('#', 0, 0).toStdString());
    if (typed.startsWith("@pio-tree")) {
      // As the range's own Open does. The window takes it for a whole situation.
      window_->models().turn.oop.open(QString::fromStdString(path));
    } else if (typed.startsWith('@')) {
      open(path);
    }
    if (typed.contains('#')) pick("oop-in-file", typed.section('#', 1));
    EXPECT_EQ(window_->models().turn.oop.range(),
              good(holdem::parse_range(fault["same_as"].get<std::string>())));
    if (fault.contains("warns")) {
      EXPECT_NE(text("oop-warnings"), "");
    }
  }
}

TEST_F(Reading, TheFaultCasesOfReports) {
  for (const json& fault : fault_cases("args")) {
    if (fault["args"][1] != "report") continue;
    SCOPED_TRACE(fault.dump());
    press("clear-report");
    paste("flop", QString::fromStdString(flop_of(fault)));
    open(fault_path(fault["args"][2]));
    expect_report(fault);
  }
}

TEST_F(Reading, TheFaultCasesOfFlopLists) {
  ui::NewStudyDialog dialog(window_.get());
  for (const json& fault : fault_cases("flops")) {
    dialog.open_list(QString::fromStdString(fault_path(fault["flops"])));
    std::vector<double> weights;
    for (const auto& entry : dialog.flops()) weights.push_back(entry.weight);
    EXPECT_THAT(weights,
                testing::UnorderedElementsAreArray(fault["weights"].get<std::vector<double>>()));
  }
  dialog.open_list(QString::fromStdString(fault_path("flops-error-cell.csv")));
  EXPECT_THAT(dialog.findChild<QLabel*>("flops-problem")->text().toStdString(), HasSubstr("DIV/0"));
  EXPECT_FALSE(dialog.findChild<QWidget*>("start-study")->isEnabled());
}

TEST_F(Reading, EachBetsHeaderShowsAndSetsItsSize) {
  open(data_path("Ks7d2c-no-header.tsv"));
  EXPECT_EQ(header(3), "Bet 150% ▾");
  EXPECT_EQ(cell("report-preview", 0, 3).data().toString(), "Column 4");
  paste("report-bets", "35,70,100,120,150");
  EXPECT_EQ(header(3), "Bet 35% ▾");
  EXPECT_THAT(text("report-notes"), HasSubstr("largest bet first"));
  paste("report-bets", "");
  open(fault_path("allin-header.tsv"));
  EXPECT_EQ(header(3), "Bet ?% ▾");
  click("report-preview", cell("report-preview", 0, 3));
  auto* menu = window_->findChild<QMenu*>("column-roles");
  menu->actions().back()->trigger();
  menu->close();
  window_->findChild<QLineEdit*>("size-4")->setText("300");
  window_->findChild<QAbstractButton*>("use-sizes")->click();
  EXPECT_EQ(header(3), "Bet 300% ▾");
  EXPECT_EQ(text("report-problem"), "");
}

TEST_F(Reading, AReportsAssumptionsFollowTheLine) {
  open(data_path("Ks7d2c-no-header.tsv"));
  paste("pot", "20");
  paste("oop-turn-bets", "25,50,75,100,200");
  EXPECT_THAT(text("verdict-caption"), HasSubstr("pot 34.0"));
  EXPECT_EQ(header(3), "Bet 200% ▾");
}

// The bytes are "ボタン" in Shift_JIS: too little to tell it from Western text.
TEST_F(Reading, AGuessedEncodingIsNamedAndCanBeChanged) {
  open(home_.write("ranges.ini",
                   "[Userdefined]\r\n.Under the gun {AA}\r\n.\x83\x7B\x83\x5E\x83\x93 {KK}\r\n"));
  EXPECT_THAT(text("oop-encoding-note"), HasSubstr("was read as"));
  pick("oop-encoding", "Shift_JIS");
  pick("oop-in-file", "ボタン");
  EXPECT_EQ(find<QLineEdit>("oop-range")->text(), "KK");

  open(home_.write("mine.json", replaced(data_bytes("version-1/game.json"), R"("title": ")",
                                         "\"title\": \"\x83\x4A\x83\x57\x83\x6D")));
  window_->findChild<QComboBox*>("other-encoding")->setCurrentText("Shift_JIS");
  window_->findChild<QAbstractButton*>("read-again")->click();
  EXPECT_THAT(window_->models().inputs()["video-poker"]["game"].toString().toStdString(),
              HasSubstr("カジノ"));
}

}  // namespace explorer::test
