#include "ui/shell/menus.hpp"

#include <QAction>
#include <QActionGroup>
#include <QDir>
#include <QFrame>
#include <QMenu>
#include <QTabBar>

#include "ui/common/format.hpp"
#include "ui/design/export.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/models/workspace/document.hpp"
#include "ui/models/workspace/history.hpp"
#include "ui/shell/help.hpp"
#include "ui/shell/tabs.hpp"
#include "ui/turn/turn_page.hpp"

namespace explorer::ui {

Menus::Menus(Document& document, Tabs& tabs, const Settings& settings)
    : document_(document), tabs_(tabs), settings_(settings) {
  add_file_menu();
  add_edit_menu();
  add_view_menu();
  QMenu* help = addMenu(tr("&Help"));
  add(help, "glossary", tr("&Glossary"), Qt::Key_F1, [this] { Help::show_glossary(window()); });
  add(help, "about", tr("&About Strategy Explorer"), {}, [this] { Help::show_about(window()); });
}

QAction* Menus::add(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& action) {
  QAction* added = menu->addAction(text, keys, this, action);
  added->setObjectName(id);
  return added;
}

void Menus::add_file_menu() {
  Document* document = &document_;
  QMenu* menu = addMenu(tr("&File"));
  add(menu, "new", tr("&New"), QKeySequence::New, [document] { document->start_new(); });
  add(menu, "open", tr("&Open…"), QKeySequence::Open, [this] {
    if (const QString path =
            ask_open_path(window(), tr("Workspaces (*.workspace *.json);;All files (*)"));
        !path.isEmpty())
      emit open_wanted(path);
  });
  QMenu* recent = menu->addMenu(tr("Open &recent"));
  recent->setObjectName("recent");
  add(menu, "save", tr("&Save"), QKeySequence::Save, [document] { document->save(); });
  add(menu, "save-as", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
      [document] { document->ask_and_save(); });
  menu->addSeparator();
  add(menu, "open-solve", tr("Open a so&lve…"), {},
      [this] { tabs_.show_turn().ask_and_open_solve(); });
  add(menu, "save-solve", tr("Sa&ve the solve…"), {},
      [this] { tabs_.show_turn().ask_and_save_solve(); });
  menu->addSeparator();
  QMenu* exports = menu->addMenu(tr("&Export"));
  exports->setObjectName("exports");
  add_card_actions(menu);
  menu->addSeparator();
  add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { window()->close(); });
  connect(menu, &QMenu::aboutToShow, this, [this, recent, exports] {
    list_recent(recent);
    list_exports(tabs_, *exports);
  });
}

void Menus::add_card_actions(QMenu* menu) {
  const std::array actions{add(menu, "print-card", tr("&Print the strategy card…"),
                               QKeySequence::Print, [this] { tabs_.current_page().print_card(); }),
                           add(menu, "save-card", tr("Save the strategy card as P&DF…"), {},
                               [this] { tabs_.current_page().save_card(); })};
  const auto follow_tab = [this, actions] {
    for (QAction* action : actions) action->setEnabled(tabs_.current_page().has_card());
  };
  connect(&tabs_.bar(), &QTabBar::currentChanged, this, follow_tab);
  follow_tab();
}

void Menus::list_recent(QMenu* menu) {
  menu->clear();
  for (const QString& path : settings_.recent()) {
    menu->addAction(without_shortcuts(QDir::toNativeSeparators(path)), this,
                    [this, path] { document_.open(path); });
  }
  menu->setEnabled(!menu->isEmpty());
}

void Menus::add_edit_menu() {
  History* history = &document_.history();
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
      [this] { tabs_.show_turn().paste_report(); });
  add(menu, "solve-flop", tr("&Solve the spot, or stop"), Qt::Key_F5,
      [this] { emit solve_wanted(); });
  QAction* unasked = menu->addAction(tr("Solve &without being asked"), this, [this](bool is_on) {
    emit solving_chosen(is_on ? Solving::unasked : Solving::when_asked);
  });
  unasked->setObjectName("solve-unasked");
  unasked->setCheckable(true);
  unasked->setChecked(settings_.solving() == Solving::unasked);
}

void Menus::add_view_menu() {
  QTabBar* bar = &tabs_.bar();
  QMenu* menu = addMenu(tr("&View"));
  for (int tab = 0; tab < bar->count(); ++tab) {
    add(menu, QString("tab-%1").arg(tab + 1), bar->tabText(tab),
        QKeySequence(QString("Ctrl+%1").arg(tab + 1)), [bar, tab] { bar->setCurrentIndex(tab); });
  }
  const auto turn_by = [this](int steps) {
    return [this, steps] { tabs_.current_page().turn_view_by(steps); };
  };
  add(menu, "next-view", tr("&Next view"), Qt::CTRL | Qt::Key_PageDown, turn_by(1));
  add(menu, "previous-view", tr("&Previous view"), Qt::CTRL | Qt::Key_PageUp, turn_by(-1));
  add(menu, "practice", tr("P&ractice"), Qt::Key_F6,
      [this] { tabs_.current_page().show_practice(); });
  menu->addSeparator();
  add_preferences(menu);
}

void Menus::add_preferences(QMenu* menu) {
  const auto add_choices = [&](const QString& id, const QString& title, const auto& names,
                               const QStringList& labels, auto current, auto choose) {
    QMenu* choices = menu->addMenu(title);
    auto* group = new QActionGroup(choices);
    for (auto label = labels.begin(); const auto value : names.values()) {
      QAction* action = add(choices, id + '-' + qt_text(names[value]), *label++, {},
                            [this, value, choose] { emit(this->*choose)(value); });
      action->setCheckable(true);
      action->setChecked(value == current);
      group->addAction(action);
    }
  };
  // Each language is named in itself, for someone who cannot read the other.
  add_choices("language", "&Language / 言語", kLanguages,
              {tr("As the system"), "English", "日本語"}, settings_.language(),
              &Menus::language_chosen);
  add_choices("colors", tr("&Colours"), kColors, {tr("As the system"), tr("Light"), tr("Dark")},
              settings_.colors(), &Menus::colors_chosen);
}

}  // namespace explorer::ui
