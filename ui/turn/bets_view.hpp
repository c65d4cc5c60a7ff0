#pragma once

#include "ui/turn/scene.hpp"

namespace explorer::ui {

class BarChart;
class Note;

// The mix of bet sizes, which an average hides.
class BetsView : public TurnView {
  Q_OBJECT

 public:
  BetsView();

 protected:
  void refresh(const TurnScene& scene) override;

 private:
  Note* empty_;
  BarChart* by_card_;
  BarChart* by_factor_;
};

}  // namespace explorer::ui
