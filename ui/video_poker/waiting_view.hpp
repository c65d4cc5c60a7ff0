#pragma once

#include "ui/common/field.hpp"
#include "ui/video_poker/scene.hpp"

namespace explorer::ui {

class LineChart;

class WaitingView : public PokerView {
  Q_OBJECT

 public:
  explicit WaitingView(Inputs& inputs);

 protected:
  void refresh(const PokerScene& scene) override;

 private:
  void show_royals(double royal_chance);
  void show_meter(const PokerScene& scene);

  NumberField* pace_;
  NumberField* hours_;
  OptionalNumberField* start_;
  OptionalNumberField* mean_;
  NumberField* target_;
  std::array<Figure*, 4> royals_{};
  Figure* meter_;
  Note* cycle_;
  LineChart* chart_;
};

}  // namespace explorer::ui
