#pragma once

#include <QWidget>

#include "ui/models/workspace/place.hpp"
#include "ui/models/workspace/workspace_file.hpp"

class QStackedWidget;
class QTabBar;

namespace explorer::ui {

class BlackjackPage;
class Models;
class Page;
class TurnPage;
class VideoPokerPage;

// The three pages. They hold nothing that a workspace stores, so they can be made again at will.
class Tabs : public QWidget {
  Q_OBJECT

 public:
  explicit Tabs(Models& models);

  QTabBar& bar() const { return *bar_; }
  Page& page(int index) const;
  Page& current_page() const;
  // These bring their tab to the front.
  BlackjackPage& show_blackjack();
  VideoPokerPage& show_video_poker();
  TurnPage& show_turn();

  // Brings to the front a tab whose inputs differ from these, so that no change goes unseen.
  void show_change_to(const Workspace& workspace);

  Place place() const;
  void go_to(const Place& place);
  // The place, each table's order, each chart's zoom, and the report's dialog if it is open.
  void look_like(const Tabs& other);

 private:
  Models& models_;
  QTabBar* bar_;
  QStackedWidget* pages_;
  BlackjackPage* blackjack_;
  VideoPokerPage* video_poker_;
  TurnPage* turn_;
};

}  // namespace explorer::ui
