#pragma once

#include "ui/models/turn/turn_model.hpp"
#include "ui/page/view.hpp"
#include "ui/turn/range_editor.hpp"

namespace explorer::ui {

class RangesView : public View {
  Q_OBJECT

 public:
  explicit RangesView(TurnModel& model);

 protected:
  void refresh() override;

 private:
  TurnModel& model_;
  holdem::PerPlayer<Answer*> counts_;
  holdem::PerPlayer<RangeEditor*> editors_;
  Answer* equity_;
};

}  // namespace explorer::ui
