#pragma once

#include <QKeySequence>
#include <QMenuBar>
#include <functional>

#include "ui/models/workspace/settings.hpp"

class QAction;
class QMenu;

namespace explorer::ui {

class Document;
class Tabs;

// The menu bar. What only the window can do, it asks for by a signal.
class Menus : public QMenuBar {
  Q_OBJECT

 public:
  Menus(Document& document, Tabs& tabs, const Settings& settings);

 signals:
  void open_wanted(const QString& path);
  void solve_wanted();
  void language_chosen(explorer::ui::Language language);
  void colors_chosen(explorer::ui::Colors colors);
  void solving_chosen(explorer::ui::Solving solving);

 private:
  QAction* add(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys,
               const std::function<void()>& action);
  void add_file_menu();
  void add_card_actions(QMenu* menu);
  void add_edit_menu();
  void add_view_menu();
  void add_preferences(QMenu* menu);
  void list_recent(QMenu* menu);

  Document& document_;
  Tabs& tabs_;
  const Settings& settings_;
};

}  // namespace explorer::ui
