#include <QMenu>

#include "tests/ui/window_test.hpp"
#include "ui/turn/study/study_bar.hpp"

namespace explorer::test {

class StudyTab : public WindowTest {
 protected:
  StudyTab() { open_tab(2); }

  ui::StudyBar* bar() { return window_->findChild<ui::StudyBar*>(); }
  void open_made_up_study() {
    const std::string path = folder_.path("made-up.study");
    good(good(holdem::Study::open_or_create(path))
             .add(flops_of(good(holdem::read_report(data_bytes("made-up-pio.csv"))),
                           holdem::Player::oop)));
    bar()->open(QString::fromStdString(path));
    settle();
  }

  ScratchFolder folder_;
};

TEST_F(StudyTab, TheExampleFillsInPausesAndResumes) {
  auto* pause = find<QAbstractButton>("pause-study", false);
  ASSERT_TRUE(QTest::qWaitFor([&] { return bar()->flops().size() >= 12; }, 600'000));
  pause->click();
  EXPECT_THAT(text("regression-summary"), HasSubstr("clustered"));
  const std::size_t paused_at = bar()->flops().size();
  EXPECT_EQ(text("study-status"), std::to_string(paused_at) + " of 1,755 flops");
  pause->click();
  EXPECT_TRUE(QTest::qWaitFor([&] { return bar()->flops().size() > paused_at; }, 600'000));
}

TEST_F(StudyTab, TermsAndFiltersRefitAndAMisfitOpensItsFlop) {
  open_made_up_study();
  const double over = reference("made-up-regression")["fits"]["equity"]["terms"][1]["estimate"];
  EXPECT_NEAR(cell("regression", "over", 1).data(ui::TableModel::kSortRole).toDouble(), 100 * over,
              1e-6);
  EXPECT_THAT(text("findings"), HasSubstr("An overcard raises equity by"));
  press("term-pair");
  EXPECT_THAT(cell("regression", "pair", 5).data().toString().toStdString(),
              HasSubstr("not estimable"));
  choose("study-suits", "1");
  EXPECT_THAT(text("regression-summary"), HasSubstr("49 rows"));
  EXPECT_THAT(text("regression-warnings"), HasSubstr("need 10 flops"));
  click("worst-fits", cell("worst-fits", 0, 0));
  EXPECT_EQ(find<QLineEdit>("flop")->text(), "Jh Th 4h");
  EXPECT_THAT(text("source-note"), HasSubstr("study"));
}

TEST_F(StudyTab, AReportJoinsOnlyByConsentAndABadFileChangesNothing) {
  open_made_up_study();
  QApplication::clipboard()->setText(QString::fromStdString(data_bytes("Ks7d2c-header.tsv")));
  press("paste-report");
  press("report-to-study");
  EXPECT_THAT(text("study-problem"), HasSubstr("settings or units differ"));
  press("mix-study");
  EXPECT_EQ(text("study-status"), "12 of 12 flops");
  bar()->open(QString::fromStdString(folder_.write("junk.study", "junk")));
  EXPECT_THAT(text("study-problem"), HasSubstr("not a study"));
  EXPECT_EQ(text("study-name"), "made-up.study");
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
