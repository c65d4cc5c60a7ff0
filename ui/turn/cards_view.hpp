#pragma once

#include "ui/common/field.hpp"
#include "ui/turn/scene.hpp"

namespace explorer::ui {

class Choice;
class TableView;

class CardsView : public TurnView {
  Q_OBJECT

 public:
  explicit CardsView(Inputs& inputs);

 protected:
  void refresh(const TurnScene& scene) override;

 private:
  Choice* coloring_;
  Choice* filter_;
  ValueField<std::string>* search_;
  TableView* grid_;
  TableView* table_;
  std::vector<Card> listed_;
};

}  // namespace explorer::ui
