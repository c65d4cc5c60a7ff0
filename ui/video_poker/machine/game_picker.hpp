#pragma once

#include "ui/design/labels.hpp"
#include "ui/design/layout.hpp"
#include "ui/design/search_choice.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"

class QPushButton;

namespace explorer::ui {

// The built-in games by family and the user's own, and where the game stands in its family.
class GamePicker : public Form {
  Q_OBJECT

 public:
  explicit GamePicker(VideoPokerModel& model);
  void refresh();

 signals:
  void comparison_wanted();

 private:
  void list_games();
  void load_chosen();
  const OwnGames::Entry* kept_entry() const;
  void ask_to_remove();
  void ask_title();
  QString standing() const;

  VideoPokerModel& model_;
  SearchChoice* games_;
  QPushButton* keep_;
  Label* standing_;
  QPushButton* compare_ = nullptr;
};

}  // namespace explorer::ui
