#pragma once

#include "ui/design/fold.hpp"
#include "ui/design/playing_cards.hpp"
#include "ui/turn/report_box.hpp"

namespace explorer::ui {

// The flop or a report, with the line, the factors and the study's model folded below.
class TurnSidebar : public Form {
  Q_OBJECT

 public:
  explicit TurnSidebar(TurnModel& model);

  void refresh();
  ReportBox& report_box() const { return *report_; }

 signals:
  void ranges_wanted();

 private:
  QWidget* flop_row();
  QWidget* line_form();
  QWidget* factors_form();
  QWidget* study_form();

  TurnModel& model_;
  PlayingCards* cards_;
  ReportBox* report_;
  Note* ranges_;
  Note* memory_;
  Fold* line_ = nullptr;
  Fold* factors_ = nullptr;
  Fold* study_ = nullptr;
};

}  // namespace explorer::ui
