#pragma once

#include "ui/design/choice.hpp"
#include "ui/design/labels.hpp"
#include "ui/design/layout.hpp"
#include "ui/models/turn/turn_model.hpp"

namespace explorer::ui {

// The situation, how its flop is played, and whose turns are measured.
class SituationBox : public Form {
  Q_OBJECT

 public:
  explicit SituationBox(TurnModel& model);
  void refresh();

 signals:
  void cost_wanted();
  void tree_wanted(const QString& path);

 private:
  static QString title_of(const SituationPicker::Entry& entry);
  QString title_of(holdem::FlopPlay play) const;
  void show_situations();
  void show_lines();
  void show_library();

  TurnModel& model_;
  Choice* situations_;
  Choice* plays_;
  Choice* lines_;
  Choice* whose_;
  QWidget* plays_row_ = nullptr;
  QWidget* typed_line_row_ = nullptr;
  QWidget* lines_row_ = nullptr;
  QWidget* whose_row_ = nullptr;
};

}  // namespace explorer::ui
