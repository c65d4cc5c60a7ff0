#pragma once

#include "ui/design/fold.hpp"
#include "ui/design/playing_cards.hpp"
#include "ui/turn/locks_box.hpp"
#include "ui/turn/own_factors_form.hpp"
#include "ui/turn/report_box.hpp"
#include "ui/turn/situation_box.hpp"
#include "ui/turn/sizes_form.hpp"

namespace explorer::ui {

// The board or a report, and the situation, with its details folded below.
class TurnSidebar : public Form {
  Q_OBJECT

 public:
  explicit TurnSidebar(TurnModel& model);

  void refresh();
  ReportBox& report_box() const { return *report_; }
  SituationBox& situation_box() const { return *situation_; }
  LocksBox& locks_box() const { return *locks_; }

 signals:
  void ranges_wanted();

 private:
  QWidget* board_row();
  QWidget* ranges_form();
  QWidget* factors_form();
  QWidget* study_form();

  TurnModel& model_;
  PlayingCards* cards_;
  QWidget* remove_card_;
  Note* later_street_;
  ReportBox* report_;
  SituationBox* situation_;
  LocksBox* locks_;
  SizesForm* sizes_;
  OwnFactorsForm* own_;
  holdem::PerPlayer<Field*> seats_;
  Fold* locks_fold_ = nullptr;
  Fold* ranges_ = nullptr;
  Fold* line_ = nullptr;
  Fold* factors_ = nullptr;
  Fold* study_ = nullptr;
};

}  // namespace explorer::ui
