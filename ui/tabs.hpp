#pragma once

#include <QTabWidget>

#include "ui/workspace/workspace_file.hpp"

namespace explorer::ui {

class JobRunner;
class Note;
class Page;
class TurnPage;
class VideoPokerPage;

// The three tabs, and their inputs taken together.
class Tabs : public QTabWidget {
  Q_OBJECT

 public:
  explicit Tabs(JobRunner& runner);
  ~Tabs() override;

  Page& current_page() const;
  // These two bring their tab to the front.
  VideoPokerPage& show_video_poker();
  TurnPage& show_turn();

  Workspace inputs() const;
  Result<void> check(const Workspace& workspace) const;
  void restore(const Workspace& workspace);

  // Brings to the front a tab whose inputs differ from these, so that no change goes unseen.
  void show_change_to(const Workspace& workspace);

  // The tab in front, then the view in front on each tab, then the panels within them.
  QStringList place() const;
  void go_to(const QStringList& place);

  // Inputs, place and the last solve.
  void take_over(const Tabs& other);

 signals:
  void inputs_changed();

 private:
  Page& page(int index) const;
  QList<QTabWidget*> inner_tabs() const;
  void show_hold_up();

  VideoPokerPage* video_poker_;
  TurnPage* turn_;
  Note* held_up_;
};

}  // namespace explorer::ui
