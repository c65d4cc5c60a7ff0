#pragma once

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>

#include "tests/support/settle.hpp"
#include "ui/design/answers.hpp"
#include "ui/design/choice.hpp"
#include "ui/design/field.hpp"
#include "ui/design/playing_cards.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/page/page.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/shell/tabs.hpp"

inline void PrintTo(const QVariant& value, std::ostream* out) {
  *out << value.toString().toStdString();
}
inline void PrintTo(const QString& text, std::ostream* out) { *out << text.toStdString(); }

namespace explorer::test {

// The whole window, driven as a user would, with every table's model under Qt's tester.
class WindowTest : public testing::Test {
 protected:
  WindowTest() { reopen(); }

  void reopen() {
    window_.reset();
    window_ = std::make_unique<ui::MainWindow>(runner_);
    for (auto* table : window_->findChildren<ui::TableView*>())
      new QAbstractItemModelTester(table->model(),
                                   QAbstractItemModelTester::FailureReportingMode::Fatal, table);
    // A solve of the example ranges would make every test wait.
    window_->models().turn.set_solves_unasked(false);
    window_->resize(1280, 760);
    window_->show();
    settle();
  }

  void settle() { settle_jobs(runner_); }
  ui::Page& page() { return window_->tabs().current_page(); }

  void open_tab(int index) {
    window_->tabs().bar().setCurrentIndex(index);
    settle();
  }

  void use_small_ranges() {
    window_->models().turn.oop.text.type("QQ+,AKs,65s");
    window_->models().turn.ip.text.type("77,KQs,JJ");
  }

  // A widget of the current tab, brought into view.
  template <typename Widget>
  Widget* find(const QString& id, bool wait = true) {
    auto* widget = page().findChild<Widget*>(id);
    if (widget == nullptr) throw std::runtime_error("no widget " + id.toStdString());
    page().reveal(widget);
    if (wait) settle();
    return widget;
  }

  std::string problem(const QString& id) { return find<ui::Field>(id)->problem().toStdString(); }

  bool is_dimmed(const QString& id) {
    auto* part = find<QWidget>(id);
    while (qobject_cast<ui::Panel*>(part) == nullptr) part = part->parentWidget();
    return qobject_cast<ui::Panel*>(part)->is_dimmed();
  }

  // By the first entry of its menu.
  std::string copied(const QString& id) {
    dynamic_cast<ui::Exportable&>(*find<QWidget>(id)).exports().front().run();
    return QApplication::clipboard()->text().toStdString();
  }

  // Clicks a card, and then the first of this rank among those offered.
  void pick_card(const QString& id, int place, const QString& rank) {
    auto* cards = find<ui::PlayingCards>(id);
    QTest::mouseClick(cards, Qt::LeftButton, {}, cards->place_of(place).center());
    auto* offered = cards->findChildren<ui::PlayingCards*>().back();
    const auto found = std::ranges::find(offered->faces(), rank, &ui::Face::rank);
    QTest::mouseClick(
        offered, Qt::LeftButton, {},
        offered->place_of(static_cast<int>(found - offered->faces().begin())).center());
  }

  std::string text(const QString& id) { return find<QLabel>(id)->text().toStdString(); }
  void choose(const QString& id, const QString& key) { find<ui::Choice>(id)->choose(key); }
  void press(const QString& id) { find<QAbstractButton>(id)->click(); }

  void trigger(const QString& action, bool wait = true) {
    window_->findChild<QAction*>(action)->trigger();
    if (wait) settle();
  }

  // Of each tab's first view, with full precision.
  std::map<std::string, std::string> headline_figures() {
    const ui::Place place = window_->tabs().place();
    std::map<std::string, std::string> figures;
    for (int tab = 0; const auto& ids : {std::array{"overall-ev", "upcard-ev", "play"},
                                         {"payout", "royal-every", "break-even"},
                                         {"mean-equity", "mean-ev", "mean-bet"}}) {
      open_tab(tab++);
      for (const char* id : ids)
        figures[id] = find<QLabel>(id)
                          ->parentWidget()
                          ->toolTip()
                          .section(QRegularExpression("<br>|<qt>"), -1)
                          .toStdString();
    }
    // What has no figure has only its explanation, which differs by language.
    std::erase_if(figures, [](const auto& figure) {
      return figure.second.find_first_of("-0123456789") != 0;
    });
    window_->tabs().go_to(place);
    settle();
    return figures;
  }

  void paste(const QString& id, const QString& text) {
    auto* field = find<QLineEdit>(id);
    QApplication::clipboard()->setText(text);
    field->selectAll();
    QTest::keyClick(field, text.isEmpty() ? Qt::Key_Delete : Qt::Key_V,
                    text.isEmpty() ? Qt::NoModifier : Qt::ControlModifier);
  }

  // The cell in the row that starts with `first`.
  QModelIndex cell(const QString& id, const QString& first, int column) {
    const QAbstractItemModel* model = find<ui::TableView>(id)->model();
    const QModelIndexList found =
        model->match(model->index(0, 0), Qt::DisplayRole, first, 1, Qt::MatchExactly);
    if (found.isEmpty()) throw std::runtime_error("no row " + first.toStdString());
    return found.front().siblingAtColumn(column);
  }
  QModelIndex cell(const QString& id, int row, int column) {
    return find<ui::TableView>(id)->model()->index(row, column);
  }

  void click(const QString& id, const QModelIndex& index) {
    auto* table = find<ui::TableView>(id);
    table->scrollTo(index);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(index).center());
  }

  // By the pixels on screen.
  bool is_orange(const QString& id, const QModelIndex& index) {
    auto* table = find<ui::TableView>(id);
    table->scrollTo(index);
    const QImage shown = table->viewport()->grab(table->visualRect(index)).toImage();
    bool has_orange = false;
    for (int x = 0; x < shown.width(); ++x)
      has_orange = has_orange || shown.pixelColor(x, 3) == QColor(0xFFC266);
    return has_orange;
  }

  void expect_view_fits() {
    const std::string view = page().current_view().objectName().toStdString();
    EXPECT_EQ(window_->size(), QSize(1280, 640)) << view;
    EXPECT_LE(page().minimumSizeHint().width(), 1280) << view;
    for (const auto* label : page().findChildren<ui::Label*>()) {
      if (!label->isVisible()) continue;
      EXPECT_FALSE(label->is_cut()) << view << ": " << label->text().toStdString();
      EXPECT_NE(label->text(), "–") << view;
    }
    for (const auto* table : page().findChildren<ui::TableView*>()) {
      if (!table->isVisible()) continue;
      EXPECT_LE(table->horizontalHeader()->length(), table->viewport()->width())
          << table->objectName().toStdString();
    }
  }

  Home home_;
  ui::JobRunner runner_;
  std::unique_ptr<ui::MainWindow> window_;
};

}  // namespace explorer::test
