#pragma once

#include "ui/turn/scene.hpp"

namespace explorer::ui {

class BarChart;
class Choice;
class TableView;

// This flop's deltas, averaged by factor.
class FactorsView : public TurnView {
  Q_OBJECT

 public:
  explicit FactorsView(Inputs& inputs);

 protected:
  void refresh(const TurnScene& scene) override;

 private:
  Choice* measure_;
  BarChart* chart_;
  TableView* table_;
};

Choice* measure_choice();

}  // namespace explorer::ui
