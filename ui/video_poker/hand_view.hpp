#pragma once

#include "ui/common/field.hpp"
#include "ui/video_poker/scene.hpp"

namespace explorer::ui {

class TableView;

class HandView : public PokerView {
  Q_OBJECT

 public:
  explicit HandView(Inputs& inputs);
  void set_hand(std::span<const Card> cards);

 protected:
  void refresh(const PokerScene& scene) override;

 private:
  void toggle(int row, int column);

  ValueField<std::vector<Card>>* hand_;
  Note* prompt_;
  TableView* deck_;
  TableView* holds_;
  TableView* best_holds_;
};

}  // namespace explorer::ui
