#pragma once

#include "ui/design/choice.hpp"
#include "ui/design/layout.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"

class QCheckBox;
class QPushButton;

namespace explorer::ui {

// The pays, as a list or as fields, and the game's file.
class PayTable : public Form {
  Q_OBJECT

 public:
  explicit PayTable(VideoPokerModel& model);

  void refresh();
  // It says itself what is wrong with a file. An empty encoding is detected.
  void open_game(const QString& path, const std::string& encoding = {});

 private:
  void show_pays();
  void list_pays();
  void edit_lines();
  void save_game();

  VideoPokerModel& model_;
  Choice* unit_;
  QPushButton* edit_;
  TableView* table_;
  Form* pays_;
  QCheckBox* pin_;
};

}  // namespace explorer::ui
