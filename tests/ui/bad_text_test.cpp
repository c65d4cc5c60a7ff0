#include <QDialog>
#include <QPlainTextEdit>

#include "tests/ui/workspace_test.hpp"

// Text that cannot be read is kept, and nothing starts from it.

namespace explorer::test {

class BadText : public Workspaces {
 protected:
  std::string hold_up() { return text("status"); }

  void save_and_reopen() {
    ASSERT_TRUE(window_->document().save_to(file("mine.json")));
    trigger("new");
    open(home_.path("mine.json"));
    ASSERT_EQ(dismiss_message(), "(no message)");
  }
};

TEST_F(BadText, ARangeIsSavedAsTypedAndStartsNothing) {
  open_tab(2);
  paste("oop-range", "");
  QTest::keyClicks(find<QLineEdit>("oop-range"), "AA,KQx,KK,QQ");
  save_and_reopen();
  EXPECT_EQ(stored("mine.json")["turn"]["oop-range"], "AA,KQx,KK,QQ");
  EXPECT_EQ(find<QLineEdit>("oop-range")->text(), "AA,KQx,KK,QQ");
  EXPECT_THAT(problem("oop-range"), HasSubstr("KQx"));
  EXPECT_THAT(hold_up(), HasSubstr("OOP's range (acts first): \"KQx\""));
  window_->findChild<QAbstractButton*>("new-study")->click();
  EXPECT_EQ(window_->findChild<QPlainTextEdit*>(), nullptr);

  paste("flop", "9h8h6c");
  EXPECT_EQ(text("mean-equity"), "No hands");
  paste("oop-range", "AA");
  EXPECT_THAT(text("mean-equity"), testing::EndsWith("%"));
  EXPECT_EQ(hold_up(), "");
}

TEST_F(BadText, EveryFieldKeepsItThroughASave) {
  // An input that two views show has one text.
  const auto bad_text = [](QString field) { return "?? " + field.remove("-again"); };
  std::vector<QString> marked;
  for (ui::Field* field : window_->findChildren<ui::Field*>()) {
    if (field->objectName().endsWith("-weight")) continue;  // A brush, not an input.
    field->type_text(bad_text(field->objectName()));
    if (!field->problem().isEmpty()) marked.push_back(field->objectName());
  }
  ASSERT_GT(marked.size(), 40);
  save_and_reopen();
  for (const QString& name : marked) {
    const auto* field = window_->findChild<ui::Field*>(name);
    EXPECT_EQ(field->text(), bad_text(name));
    EXPECT_NE(field->problem(), "") << name.toStdString();
  }
  EXPECT_FALSE(window_->isWindowModified());
  trigger("new");
  for (const auto* field : window_->findChildren<ui::Field*>()) EXPECT_EQ(field->problem(), "");
}

TEST_F(BadText, ResultsWaitForItAndThenCatchUp) {
  open_tab(1);
  choose("game", "jacks-9-6");
  EXPECT_EQ(text("payout"), "99.544%");
  paste("pay-flush", "25x");
  paste("pay-full-house", "40");
  EXPECT_EQ(text("payout"), "99.544%");
  paste("pay-flush", "25");
  EXPECT_EQ(text("payout"), "97.298%");  // The published return of 8/5 Jacks or Better.
}

TEST_F(BadText, AVeryLongRangeIsTakenWholeOrRefused) {
  open_tab(2);
  const QString huge = QString("AsKs:0.5,").repeated(100'000) + "QQ";
  paste("oop-range", huge);
  EXPECT_THAT(text("oop-count"), HasSubstr("6.5"));
  save_and_reopen();
  EXPECT_EQ(stored("mine.json")["turn"]["oop-range"].get<std::string>().size(), huge.size());
  EXPECT_THAT(text("oop-count"), HasSubstr("6.5"));
  paste("oop-range", QString("AA,").repeated(400'000));
  EXPECT_THAT(problem("oop-range"), HasSubstr("limit of 1 MB"));
  EXPECT_EQ(find<ui::Field>("oop-range")->typed_text().size(), 1'200'000);
  paste("oop-range", "");
  EXPECT_THAT(text("oop-count"), testing::StartsWith("0"));
}

TEST_F(BadText, AReportThatWaitsForItsSizesIsSavedBesideTheLastGoodOne) {
  open(data_path("Ks7d2c-header.tsv"));
  open(data_path("faults/allin-header.tsv"));
  EXPECT_FALSE(find<QWidget>("report-to-study")->isEnabled());
  save_and_reopen();
  EXPECT_THAT(text("report-refusal"), HasSubstr("all-in"));
  EXPECT_EQ(text("mean-ev"), "15.78");
  EXPECT_FALSE(window_->isWindowModified());
}

}  // namespace explorer::test
