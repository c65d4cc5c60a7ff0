#pragma once

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTest>

#include "tests/support/test_data.hpp"
#include "ui/common/choice.hpp"
#include "ui/common/labels.hpp"
#include "ui/common/table_view.hpp"
#include "ui/main_window.hpp"
#include "ui/tabs.hpp"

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
    window_->show();
    settle();
  }

  // A result can start further jobs, so idle must last.
  void settle() {
    do {
      ASSERT_TRUE(QTest::qWaitFor([this] { return runner_.is_idle(); }, 600'000));
      QTest::qWait(2);
    } while (!runner_.is_idle());
  }

  void open_tab(int index) {
    window_->tabs().setCurrentIndex(index);
    settle();
  }

  // A widget of the current tab, brought into view.
  template <typename Widget>
  Widget* find(const QString& id, bool wait = true) {
    auto* widget = window_->tabs().currentWidget()->findChild<Widget*>(id);
    if (widget == nullptr) throw std::runtime_error("no widget " + id.toStdString());
    for (QWidget* part = widget; part != nullptr; part = part->parentWidget()) {
      if (auto* tabs = qobject_cast<QTabWidget*>(
              part->parent() != nullptr ? part->parent()->parent() : nullptr);
          tabs != nullptr && tabs->indexOf(part) >= 0)
        tabs->setCurrentWidget(part);
    }
    if (wait) settle();
    return widget;
  }

  std::string text(const QString& id) { return find<QLabel>(id)->text().toStdString(); }
  void choose(const QString& id, const QString& key) { find<ui::Choice>(id)->choose(key); }
  void press(const QString& id) { find<QAbstractButton>(id)->click(); }

  void trigger(const QString& action, bool wait = true) {
    window_->findChild<QAction*>(action)->trigger();
    if (wait) settle();
  }

  // Of all three tabs, with full precision.
  std::map<std::string, std::string> headline_figures() {
    settle();
    std::map<std::string, std::string> figures;
    for (const auto* figure : window_->findChildren<ui::Figure*>()) {
      const QLabel* value = figure->findChildren<QLabel*>().back();
      figures[value->objectName().toStdString()] =
          (value->text() + ' ' + figure->toolTip().section("<br>", 1)).toStdString();
    }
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

  // By the pixels on screen, and bold as well.
  bool is_orange(const QString& id, const QModelIndex& index) {
    auto* table = find<ui::TableView>(id);
    table->scrollTo(index);
    const QColor pixel = table->viewport()->grab().toImage().pixelColor(
        table->visualRect(index).bottomLeft() + QPoint(2, -2));
    return pixel.hue() > 25 && pixel.hue() < 40 && pixel.saturation() > 150 &&
           index.data(Qt::FontRole).value<QFont>().bold();
  }

  // Keeps the example study and the settings out of the user's own folders.
  struct Home : ScratchFolder {
    Home() {
      qputenv("XDG_CACHE_HOME", path("cache").c_str());
      qputenv("XDG_CONFIG_HOME", path("config").c_str());
    }
  } home_;
  ui::JobRunner runner_;
  std::unique_ptr<ui::MainWindow> window_;
};

}  // namespace explorer::test
