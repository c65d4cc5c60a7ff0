// Factors of the user's own, and what else the Studies view shows and exports.

#include <QTextEdit>

#include "tests/ui/window_test.hpp"
#include "ui/turn/study/studies_view.hpp"

namespace explorer::test {

class StudyQuestions : public WindowTest {
 protected:
  StudyQuestions() { open_tab(2); }

  ui::TurnModel& turn() { return window_->models().turn; }

  void open_reports() {
    const std::string path = home_.path("<b>made-up.study");
    good(
        good(holdem::Study::open_or_create(path))
            .add(flops_of(good(holdem::read_report(data_bytes("made-up-pio.csv"))), holdem::kOop)));
    window_->open(QString::fromStdString(path));
    settle();
  }
  // Of two flops, solved by release 1.
  void open_solves() {
    window_->open(
        QString::fromStdString(home_.write("a.study", data_bytes("version-1/turns.study"))));
    settle();
  }
  void confirm() {
    window_->findChild<QAbstractButton*>("confirm-change")->click();
    settle();
  }
  std::string shown(const QString& id, int row, int column) {
    return cell(id, row, column).data().toString().toStdString();
  }
  std::string exported(ui::StudiesView::Format format) {
    page().findChild<ui::StudiesView*>()->export_to(QString::fromStdString(home_.path("out")),
                                                    format);
    settle();
    return file_bytes(home_.path("out"));
  }
};

TEST_F(StudyQuestions, ARuleLightsItsCardsAndBecomesAColumnAndATerm) {
  QTest::keyClicks(find<QLineEdit>("own-rule"), "over and not flsh");
  EXPECT_THAT(problem("own-rule"), HasSubstr("not ▶flsh"));
  EXPECT_EQ(shown("turn-grid", 0, 0), "A♠\n●");
  EXPECT_EQ(shown("turn-grid", 0, 2), "Q♠\n");
  paste("own-rule", "over and not flush");
  paste("own-name", "scare");
  EXPECT_EQ(find<ui::TableView>("turn-table")->table().columns.back().title, "scare\n4");

  open_reports();
  choose("own-factor", "1");
  paste("own-rule", "rank:A and flop-suits:2");
  choose("own-factor", "2");
  paste("own-rule", "flush-draw or straight and not connect");
  const double scare = reference("made-up-own-factors")["fits"]["equity"]["terms"][11]["estimate"];
  EXPECT_NEAR(cell("regression", "scare", 1).data(ui::TableModel::kSortRole).toDouble(),
              100 * scare, 1e-6);
  EXPECT_THAT(copied("findings"), HasSubstr("“scare”"));
  QTest::qWait(450);  // Edits with no pause between them are one step.
  press("remove-factor");
  EXPECT_EQ(turn().own.factors().size(), 2);
  trigger("undo");
  EXPECT_EQ(find<QLineEdit>("own-rule")->text(), "flush-draw or straight and not connect");
}

TEST_F(StudyQuestions, ClicksBuildARuleFromLeftToRight) {
  for (const auto& [joint, term] :
       {std::pair("and", "rank:A"), {"or", "rank:K"}, {"and not", "flush-draw"}, {"and", "over"}}) {
    choose("own-joint", joint);
    choose("own-term", term);
  }
  EXPECT_EQ(find<QLineEdit>("own-rule")->text(), "(rank:A or rank:K) and not flush-draw and over");
  EXPECT_EQ(text("own-marks"), "It marks A♥");
}

TEST_F(StudyQuestions, TwoTexturesOrTwoStudiesStandSideBySide) {
  open_reports();
  choose("study-detail", "comparison");
  choose("compare", "own-textures");
  paste("compare-texture", "flop-suits:1");
  settle();
  EXPECT_THAT(text("difference"), HasSubstr("too few flops"));
  EXPECT_THAT(text("difference-detail"),
              testing::AllOf(HasSubstr("flops: 1)"), HasSubstr("flops: 10)")));
  choose("compare", "studies");
  turn().studies.comparison.other.open(turn().studies.study.path());
  settle();
  EXPECT_EQ(shown("comparison", 0, 1), shown("comparison", 0, 3));
  EXPECT_THAT(text("difference"), HasSubstr("No factor's effect"));
}

TEST_F(StudyQuestions, AFlopIsRemovedOnlyByConsentAndSolvedFiner) {
  open_solves();
  choose("study-detail", "flops");
  press("remove-flop");
  settle();
  EXPECT_EQ(text("study-status"), "2 of 2 flops");
  confirm();
  EXPECT_EQ(text("study-status"), "1 of 1 flops");
  EXPECT_EQ(shown("study-flops", 0, 0), "J♥ T♥ 4♥");
  paste("finer-accuracy", "0.3");
  press("refine-flop");
  EXPECT_LE(std::stod(shown("study-flops", 0, 5)), 0.3);
}

TEST_F(StudyQuestions, AFlopsStrategyIsOfTheStudysOwnSituation) {
  open_solves();
  choose("study-detail", "flops");
  press("open-flop-turns");
  const std::string stored_ev = text("mean-ev");
  EXPECT_EQ(turn().source(), ui::TurnFigures::Source::study);
  press("open-flop-strategy");
  wait_until([&] { return turn().solve.phase() == ui::SolveModel::Phase::solved; });
  EXPECT_EQ(page().current_view().objectName(), "turn.strategy");
  EXPECT_EQ(turn().oop.text.text(), "QQ+,AKs,65s");
  EXPECT_NEAR(std::stod(text("mean-ev")), std::stod(stored_ev), 0.16);
}

TEST_F(StudyQuestions, AReportReplacesItsFlopByConsent) {
  QApplication::clipboard()->setText(QString::fromStdString(data_bytes("Ks7d2c-header.tsv")));
  press("paste-report");
  open_solves();
  press("report-to-study");
  press("mix-study");
  EXPECT_THAT(text("study-problem"), HasSubstr("Ks7d2c is there already"));
  press("mix-study");
  choose("study-detail", "flops");
  EXPECT_EQ(shown("study-flops", 0, 1), "GTO+");
}

TEST_F(StudyQuestions, CostsWaitForAClick) {
  use_small_ranges();
  paste("oop-turn-bets", "70");
  press("cost-of-line");
  paste("cost-accuracy", "1");
  settle();
  EXPECT_EQ(turn().board_cost.cost.answer(), nullptr);
  EXPECT_FALSE(turn().studies.study.is_loaded());
  turn().board_cost.cost.resume();
  EXPECT_THAT(text("board-cost"), testing::StartsWith("Betting 35% with every hand costs OOP "));
  EXPECT_EQ(shown("board-costs", 1, 0), "Bet 75% with every hand");

  open_solves();
  choose("study-detail", "flop-rules");
  paste("flop-rule-accuracy", "5");
  settle();
  turn().studies.flop_rules.solve_the_rest();
  EXPECT_THAT(text("flop-rule"), HasSubstr("there are 2"));
  EXPECT_EQ(shown("flop-rule-flops", 1, 4), "25");
  paste("flop-rule-if", "flop-paired or flop-high:J");
  EXPECT_FALSE(find<QWidget>("price-the-rest")->isVisible()) << "the same games serve";
  paste("flop-rule-if", "flop-paired");
  EXPECT_TRUE(find<QWidget>("price-the-rest")->isVisible());
}

TEST_F(StudyQuestions, APublishedStudyStandsAloneAndKeepsTextAsText) {
  open_reports();
  paste("own-rule", "flush-draw");
  paste("own-name", "<script>%1</script>");
  settle();
  const std::string page = exported(ui::StudiesView::Format::html);
  for (const char* part :
       {"<html lang=\"en\">", "&lt;b&gt;made-up.study", "“&lt;script&gt;%1&lt;/script&gt;”",
        "an overcard raises OOP's equity by", "A rule of thumb", "A report from",
        "src=\"data:image/png;base64,", "A♠ Q♦ J♥"})
    EXPECT_THAT(page, HasSubstr(part));
  for (const char* part : {"<script", "<b>made", "http", "href"})
    EXPECT_THAT(page, testing::Not(HasSubstr(part)));
  const std::string pdf = exported(ui::StudiesView::Format::pdf);
  EXPECT_THAT(pdf, testing::AllOf(testing::StartsWith("%PDF"), HasSubstr("/Subtype /Image")));
  trigger("colors-dark");
  const std::string picture = page.substr(page.find("data:image"));
  const std::string in_the_dark = exported(ui::StudiesView::Format::html);
  trigger("colors-light");
  EXPECT_TRUE(in_the_dark.ends_with(picture)) << "paper is white in either theme";
  trigger("language-ja");
  EXPECT_THAT(exported(ui::StudiesView::Format::html),
              testing::AllOf(HasSubstr("<html lang=\"ja\">"), HasSubstr("オーバーカード")));
}

}  // namespace explorer::test
