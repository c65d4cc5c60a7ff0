#include <QMenu>

#include "tests/ui/window_test.hpp"
#include "ui/design/charts/line_chart.hpp"

namespace explorer::test {

class StudyTab : public WindowTest {
 protected:
  StudyTab() { open_tab(2); }

  ui::OpenStudy& study() { return window_->models().turn.studies.study; }
  void open_made_up_study() {
    const std::string path = folder_.path("made-up.study");
    good(good(holdem::Study::open_or_create(path))
             .add(flops_of(good(holdem::read_report(data_bytes("made-up-pio.csv"))),
                           holdem::Player::oop)));
    study().open(QString::fromStdString(path));
    settle();
  }

  ScratchFolder folder_;
};

TEST_F(StudyTab, TheExampleFillsInPausesAndResumes) {
  auto* pause = find<QAbstractButton>("study-status-action", false);
  ASSERT_TRUE(QTest::qWaitFor([&] { return study().flops().size() >= 12; }, 600'000));
  pause->click();
  EXPECT_THAT(text("finding-detail"), HasSubstr("clustered"));
  const std::size_t paused_at = study().flops().size();
  EXPECT_EQ(text("study-status"), std::to_string(paused_at) + " of 1,755 flops");
  pause->click();
  EXPECT_TRUE(QTest::qWaitFor([&] { return study().flops().size() > paused_at; }, 600'000));
}

TEST_F(StudyTab, ItsSettingsAreToldInWords) {
  open_made_up_study();
  const std::string tip = find<QWidget>("study-status")->parentWidget()->toolTip().toStdString();
  EXPECT_THAT(tip, HasSubstr("OOP's figures"));
  EXPECT_THAT(tip, testing::Not(HasSubstr("=")));
}

TEST_F(StudyTab, ALowChartStillNamesEveryFactor) {
  open_made_up_study();
  auto* chart = find<ui::LineChart>("coefficient-plot");
  chart->setFixedHeight(160);
  const std::string drawing = chart->to_svg().toStdString();
  for (const std::string name :
       {"over", "top", "top-mid", "mid", "mid-bot", "bot", "connect", "straight", "flush", "rag"})
    EXPECT_NE(drawing.find('>' + name + '<'), std::string::npos) << name;
}

TEST_F(StudyTab, TermsAndFiltersRefitAndAMisfitOpensItsFlop) {
  open_made_up_study();
  const double over = reference("made-up-regression")["fits"]["equity"]["terms"][1]["estimate"];
  EXPECT_NEAR(cell("regression", "over", 1).data(ui::TableModel::kSortRole).toDouble(), 100 * over,
              1e-6);
  EXPECT_THAT(text("finding"),
              HasSubstr("Against an undercard, an overcard raises OOP's equity by"));
  press("term-pair");
  EXPECT_THAT(cell("regression", "pair", 5).data().toString().toStdString(),
              HasSubstr("not estimable"));
  choose("study-suits", "1");
  EXPECT_THAT(text("finding-detail"), HasSubstr("49 rows"));
  EXPECT_THAT(text("regression-warnings"), HasSubstr("need 10 flops"));
  choose("study-detail", "worst-fits");
  click("worst-fits", cell("worst-fits", 0, 0));
  EXPECT_EQ(find<QLineEdit>("flop")->text(), "Jh Th 4h");
  EXPECT_THAT(copied("turn-table"), HasSubstr("From the study made-up.study"));
}

TEST_F(StudyTab, AReportJoinsOnlyByConsentAndABadFileChangesNothing) {
  open_made_up_study();
  QApplication::clipboard()->setText(QString::fromStdString(data_bytes("Ks7d2c-header.tsv")));
  press("paste-report");
  press("report-to-study");
  EXPECT_THAT(text("study-problem"), testing::AllOf(HasSubstr("settings or units differ"),
                                                    HasSubstr("a report from \"GTO+\"")));
  press("mix-study");
  EXPECT_EQ(text("study-status"), "12 of 12 flops");
  study().open(QString::fromStdString(folder_.write("junk.study", "junk")));
  EXPECT_THAT(text("study-problem"), HasSubstr("not a study"));
  EXPECT_EQ(text("finding-caption"), "made-up.study");
}

TEST_F(StudyTab, AColumnCanBeCorrectedInThePreview) {
  QApplication::clipboard()->setText(QString::fromStdString(data_bytes("made-up-pio.csv")));
  press("paste-report");
  const double oop = std::stod(text("mean-equity"));
  click("report-preview", cell("report-preview", 0, 6));
  auto* menu = window_->findChild<QMenu*>("column-roles");
  menu->actions()[static_cast<int>(holdem::ColumnRole::equity)]->trigger();
  menu->close();
  EXPECT_NEAR(std::stod(text("mean-equity")), 100 - oop, 0.011);
}

}  // namespace explorer::test
