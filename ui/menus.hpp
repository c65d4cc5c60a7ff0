#pragma once

#include <QMenuBar>
#include <functional>

namespace explorer::ui {

class MainWindow;

class Menus : public QMenuBar {
  Q_OBJECT

 public:
  explicit Menus(MainWindow& window);

 private:
  QAction* add(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys,
               const std::function<void()>& action);
  void add_file_menu();
  void add_card_actions(QMenu* menu);
  void add_edit_menu();
  void add_view_menu();
  void add_preferences(QMenu* menu);
  void list_recent(QMenu* menu);
  void list_exports(QMenu* menu);

  MainWindow& window_;
};

}  // namespace explorer::ui
