#pragma once

#include "ui/design/fold.hpp"
#include "ui/design/slider.hpp"
#include "ui/video_poker/machine/game_picker.hpp"
#include "ui/video_poker/machine/pay_table.hpp"
#include "ui/video_poker/money/money_form.hpp"

class QPushButton;

namespace explorer::ui {

// The game, its meter and how holds are chosen, with the rest folded below.
class PokerSidebar : public Form {
  Q_OBJECT

 public:
  explicit PokerSidebar(VideoPokerModel& model);

  void refresh();
  GamePicker& game_picker() const { return *games_; }
  PayTable& pay_table() const { return *pay_table_; }

 private:
  // A question asked backwards: the strategy that meets it, and the click that plays that.
  struct Goal {
    const video_poker::Step* (CurveModel::*step)(const Play&) const;
    Note* answer;
    QWidget* use;
  };

  QWidget* with_slider(TextInput& input, Slider* slider, const QString& tip);
  QWidget* goals_form();
  void show_goals(const Play& play);

  VideoPokerModel& model_;
  GamePicker* games_;
  Slider* meter_;
  Slider* strategy_;
  QPushButton* best_;
  QPushButton* chase_;
  QWidget* strategy_row_ = nullptr;
  PayTable* pay_table_;
  std::vector<Goal> goals_;
  Note* slips_;
  MoneyForm* money_;
  Fold* pays_fold_ = nullptr;
  Fold* pace_fold_ = nullptr;
};

}  // namespace explorer::ui
