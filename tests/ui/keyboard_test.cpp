#include <QAccessible>
#include <QDialog>
#include <QWidgetList>

#include "tests/ui/window_test.hpp"
#include "ui/design/charts/bar_chart.hpp"
#include "ui/design/charts/line_chart.hpp"
#include "ui/design/fold.hpp"

namespace explorer::test {
namespace {

// On Linux a dropdown gives its choice as its name, which says nothing of what it is for.
QString spoken_name(QWidget* widget) {
  if (widget->inherits("QComboBox")) return widget->accessibleName();
  return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

std::string identify(QWidget* widget) {
  return (widget->metaObject()->className() + (' ' + widget->objectName()) + ' ' +
          spoken_name(widget))
      .toStdString();
}

// Whether a reader comes to it first: it is straight above the other, or straight to its left.
bool is_read_before(const QWidget* widget, const QWidget* other) {
  const QRect a(widget->mapTo(widget->window(), QPoint()), widget->size());
  const QRect b(other->mapTo(other->window(), QPoint()), other->size());
  const bool one_column = a.left() < b.right() && b.left() < a.right();
  const bool one_row = a.top() < b.bottom() && b.top() < a.bottom();
  return (one_column && a.bottom() < b.top()) || (one_row && a.right() < b.left());
}

// Where Tab leads from `first`, until it comes to a widget again.
QWidgetList tab_stops(QWidget* first) {
  first->window()->activateWindow();
  first->setFocus();
  EXPECT_TRUE(QTest::qWaitFor([first] { return first->hasFocus(); }, 600'000));
  QWidgetList stops;
  for (QWidget* at = QApplication::focusWidget(); !stops.contains(at);
       at = QApplication::focusWidget()) {
    stops << at;
    QTest::keyClick(at, Qt::Key_Tab);
  }
  EXPECT_EQ(QApplication::focusWidget(), stops.front()) << "Tab is caught";
  return stops;
}

void expect_usable_by_keyboard(QWidget* first) {
  const QWidgetList stops = tab_stops(first);
  for (QWidget* widget : first->window()->findChildren<QWidget*>()) {
    if (widget->isVisible() && widget->isEnabled() && widget->focusProxy() == nullptr &&
        widget->focusPolicy() != Qt::NoFocus) {
      EXPECT_TRUE(stops.contains(widget)) << "Tab misses " << identify(widget);
    }
  }
  for (qsizetype at = 0; at < stops.size(); ++at) {
    EXPECT_NE(spoken_name(stops[at]), QString()) << identify(stops[at]);
    for (QWidget* later : stops.mid(at + 1)) {
      EXPECT_FALSE(is_read_before(later, stops[at]))
          << identify(later) << " comes after " << identify(stops[at]);
    }
  }
}

}  // namespace

class Keyboard : public WindowTest {
 protected:
  // It takes far longer to fill than all the rest of a test.
  void pause_the_example_study() {
    ui::OpenStudy& study = window_->models().turn.studies.study;
    wait_until([&] { return study.flops().size() >= 12; });
    study.pause_or_resume();
  }

  void expect_every_view_usable() {
    window_->resize(1280, 2000);  // So that no control scrolls above an earlier one.
    for (auto* fold : page().findChildren<ui::Fold*>()) fold->set_open(true);
    for (int view = 0; view < page().view_count(); ++view) {
      page().turn_view_by(1);
      SCOPED_TRACE(page().current_view().objectName().toStdString());
      if (page().current_view().objectName() == "turn.studies") pause_the_example_study();
      settle();
      expect_usable_by_keyboard(&window_->tabs().bar());
    }
  }
};

TEST_F(Keyboard, TabVisitsEveryControlInReadingOrderAndEachHasAName) {
  for (int tab = 0; tab < window_->tabs().bar().count(); ++tab) {
    open_tab(tab);
    expect_every_view_usable();
  }
}

TEST_F(Keyboard, ControlsThatComeLaterTakeTheirPlaceInTheOrder) {
  window_->models().blackjack.betting.rounds.type("1000000");
  choose("preset", "vegas-strip");
  expect_every_view_usable();
  open_tab(1);
  choose("game", "joker-kings");
  press("edit-pays");
  expect_every_view_usable();
  open_tab(2);
  QApplication::clipboard()->setText(QString::fromStdString(data_bytes("Ks7d2c-header.tsv")));
  press("paste-report");
  ASSERT_TRUE(find<ui::Choice>("measures-from")->isVisible());
  expect_every_view_usable();
}

TEST_F(Keyboard, SoDoThoseOfEverythingThatAStudyShows) {
  window_->resize(1280, 2000);
  window_->open(
      QString::fromStdString(home_.write("a.study", data_bytes("version-1/turns.study"))));
  choose("compare", "own-textures");
  for (const auto& [key, detail] : window_->models().turn.studies.detail.options()) {
    SCOPED_TRACE(key.toStdString());
    choose("study-detail", key);
    settle();
    expect_usable_by_keyboard(&window_->tabs().bar());
  }
}

TEST_F(Keyboard, ATableShowsThatItHasTheFocus) {
  auto* card = find<ui::TableView>("card-hard");
  const auto frame = [card] {
    return card->viewport()->grab().toImage().pixelColor(0, card->rowHeight(0) / 2);
  };
  EXPECT_LT(frame().saturation(), 50);
  tab_stops(card);
  EXPECT_GT(frame().saturation(), 150);
}

TEST_F(Keyboard, ArrowsReadEachBarAndEnterPicksIt) {
  ui::BarChart chart("mix", "Mix");
  chart.resize(400, 300);
  chart.show();
  chart.set_bars({.categories = {"A", "K", "Q"}, .sets = {{"Bet", {30, 0, -5.5}}}, .suffix = "%"});
  settle();
  std::vector<int> picked;
  QObject::connect(&chart, &ui::Chart::picked, [&](int bar) { picked.push_back(bar); });
  QTest::keyClick(&chart, Qt::Key_Return);
  for (const char* readout :
       {"A\nBet  30.000%", "K\nBet  0.000%", "Q\nBet  −5.500%", "Q\nBet  −5.500%"}) {
    QTest::keyClick(&chart, Qt::Key_Right);
    EXPECT_EQ(chart.accessibleDescription(), readout);
  }
  QTest::keyClick(&chart, Qt::Key_Left);
  QTest::keyClick(&chart, Qt::Key_Return);
  chart.set_bars({.categories = {"A"}, .sets = {{"Bet", {30}}}});
  QTest::keyClick(&chart, Qt::Key_Return);
  EXPECT_EQ(picked, std::vector{1});
}

TEST_F(Keyboard, ACurveKeepsItsPlaceAfterEnter) {
  choose("preset", "vegas-strip");
  auto* chart = find<ui::LineChart>("edge-by-count");
  tab_stops(chart);
  for (const int count : {-10, -9}) {
    QTest::keyClick(chart, Qt::Key_Right);
    QTest::keyClick(chart, Qt::Key_Return);
    settle();
    EXPECT_EQ(window_->models().blackjack.counting.count(), count);
  }
}

TEST_F(Keyboard, AScreenReaderFindsTheLabelOfADropdown) {
  open_tab(1);
  const auto labels = QAccessible::queryAccessibleInterface(find<ui::Choice>("game"))
                          ->relations(QAccessible::Label);
  ASSERT_EQ(labels.size(), 1);
  EXPECT_EQ(labels.front().first->text(QAccessible::Name), "Game");
}

TEST_F(Keyboard, TheLinesDialogIsInReadingOrderToo) {
  open_tab(1);
  press("edit-lines");
  press("add-line");
  expect_usable_by_keyboard(find<ui::Choice>("deck-jokers"));
}

TEST_F(Keyboard, TheNewStudyDialogIsInReadingOrderToo) {
  open_tab(2);
  find<QAbstractButton>("new-study", false)->click();
  expect_usable_by_keyboard(window_->findChild<ui::Choice*>("flop-kind"));
}

}  // namespace explorer::test
