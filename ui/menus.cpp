#include "ui/menus.hpp"

#include <QActionGroup>
#include <QDir>

#include "ui/common/chart.hpp"
#include "ui/common/format.hpp"
#include "ui/common/sheet.hpp"
#include "ui/common/table_view.hpp"
#include "ui/help.hpp"
#include "ui/main_window.hpp"
#include "ui/tabs.hpp"
#include "ui/turn/turn_page.hpp"

namespace explorer::ui {

Menus::Menus(MainWindow& window) : window_(window) {
  add_file_menu();
  add_edit_menu();
  add_view_menu();
  QMenu* help = addMenu(tr("&Help"));
  add(help, "glossary", tr("&Glossary"), Qt::Key_F1, [this] { Help::show_glossary(&window_); });
  add(help, "about", tr("&About Strategy Explorer"), {}, [this] { Help::show_about(&window_); });
}

QAction* Menus::add(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& action) {
  QAction* added = menu->addAction(text, keys, this, action);
  added->setObjectName(id);
  return added;
}

void Menus::add_file_menu() {
  Document* document = &window_.document();
  QMenu* menu = addMenu(tr("&File"));
  add(menu, "new", tr("&New"), QKeySequence::New, [document] { document->start_new(); });
  add(menu, "open", tr("&Open…"), QKeySequence::Open, [document] { document->ask_and_open(); });
  QMenu* recent = menu->addMenu(tr("Open &recent"));
  recent->setObjectName("recent");
  add(menu, "save", tr("&Save"), QKeySequence::Save, [document] { document->save(); });
  add(menu, "save-as", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
      [document] { document->ask_and_save(); });
  menu->addSeparator();
  QMenu* exports = menu->addMenu(tr("&Export"));
  exports->setObjectName("exports");
  add_card_actions(menu);
  menu->addSeparator();
  add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { window_.close(); });
  connect(menu, &QMenu::aboutToShow, this, [this, recent, exports] {
    list_recent(recent);
    list_exports(exports);
  });
}

void Menus::add_card_actions(QMenu* menu) {
  const auto with_card = [this](void (*use)(QWidget*, const Sheet&)) {
    return [this, use] {
      window_.tabs().current_page().make_card([this, use](const Sheet& sheet) {
        // Queued, since the dialogs run an event loop that jobs deliver into.
        QTimer::singleShot(0, this, [this, use, sheet] { use(&window_, sheet); });
      });
    };
  };
  const std::array actions{
      add(menu, "print-card", tr("&Print the strategy card…"), QKeySequence::Print,
          with_card(print_with_dialog)),
      add(menu, "save-card", tr("Save the strategy card as P&DF…"), {}, with_card(save_as_pdf))};
  const auto follow_tab = [this, actions] {
    for (QAction* action : actions) action->setEnabled(window_.tabs().current_page().has_card());
  };
  connect(&window_.tabs(), &Tabs::currentChanged, this, follow_tab);
  follow_tab();
}

void Menus::list_recent(QMenu* menu) {
  menu->clear();
  for (const QString& path : window_.settings().recent()) {
    menu->addAction(without_shortcuts(QDir::toNativeSeparators(path)), this,
                    [this, path] { window_.document().open(path); });
  }
  menu->setEnabled(!menu->isEmpty());
}

void Menus::list_exports(QMenu* menu) {
  menu->clear();
  const auto offer = [menu](auto* part) {
    if (!part->isVisible()) return;
    for (const Export& way : part->exports())
      menu->addAction(without_shortcuts(part->accessibleName()) + " (" + way.format + ")…", part,
                      way.save);
  };
  std::ranges::for_each(window_.tabs().findChildren<TableView*>(), offer);
  std::ranges::for_each(window_.tabs().findChildren<Chart*>(), offer);
  menu->setEnabled(!menu->isEmpty());
}

void Menus::add_edit_menu() {
  History* history = &window_.document().history();
  QMenu* menu = addMenu(tr("&Edit"));
  QAction* undo =
      add(menu, "undo", tr("&Undo"), QKeySequence::Undo, [history] { history->undo(); });
  QAction* redo = add(menu, "redo", tr("&Redo"), {}, [history] { history->redo(); });
  redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
  const auto follow_history = [=] {
    undo->setEnabled(history->can_undo());
    redo->setEnabled(history->can_redo());
  };
  connect(history, &History::changed, this, follow_history);
  follow_history();
  menu->addSeparator();
  add(menu, "paste-turn-report", tr("&Paste a turn report"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
      [this] { window_.tabs().show_turn().paste_report(); });
  add(menu, "solve-flop", tr("&Solve the flop, or cancel"), Qt::Key_F5,
      [this] { window_.tabs().show_turn().solve_or_cancel(); });
}

void Menus::add_view_menu() {
  Tabs* tabs = &window_.tabs();
  QMenu* menu = addMenu(tr("&View"));
  for (int tab = 0; tab < tabs->count(); ++tab) {
    add(menu, QString("tab-%1").arg(tab + 1), tabs->tabText(tab),
        Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab),
        [tabs, tab] { tabs->setCurrentIndex(tab); });
  }
  const auto turn_by = [tabs](int step) {
    return [tabs, step] {
      QTabWidget* views = tabs->current_page().views();
      views->setCurrentIndex((views->currentIndex() + step + views->count()) % views->count());
    };
  };
  add(menu, "next-view", tr("&Next view"), Qt::CTRL | Qt::Key_PageDown, turn_by(1));
  add(menu, "previous-view", tr("&Previous view"), Qt::CTRL | Qt::Key_PageUp, turn_by(-1));
  menu->addSeparator();
  add_preferences(menu);
}

void Menus::add_preferences(QMenu* menu) {
  const auto add_choices = [&](const QString& id, const QString& title, const auto& names,
                               const QStringList& labels, auto current, auto choose) {
    QMenu* choices = menu->addMenu(title);
    auto* group = new QActionGroup(choices);
    for (const auto value : names.values()) {
      QAction* action =
          add(choices, id + '-' + QString::fromStdString(names[value]),
              labels[static_cast<int>(value)], {}, [this, value, choose] {
                // Queued, since a new language replaces this menu.
                QTimer::singleShot(0, &window_, std::bind_front(choose, &window_, value));
              });
      action->setCheckable(true);
      action->setChecked(value == current);
      group->addAction(action);
    }
  };
  // Each language is named in itself, for someone who cannot read the other.
  add_choices("language", "&Language / 言語", kLanguages,
              {tr("As the system"), "English", "日本語"}, window_.settings().language(),
              &MainWindow::set_language);
  add_choices("colors", tr("&Colours"), theme::kSchemes,
              {tr("As the system"), tr("Light"), tr("Dark")}, window_.settings().colors(),
              &MainWindow::set_colors);
}

}  // namespace explorer::ui
