#pragma once

#include "ui/design/choice.hpp"
#include "ui/design/legend.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/turn/turns_view.hpp"

namespace explorer::ui {

// Which turns help whom: as a grid, and card by card with their factors.
class CardsView : public TurnsView {
  Q_OBJECT

 public:
  explicit CardsView(TurnModel& model);

 protected:
  void refresh() override;

 private:
  void list_choices();
  void show_verdict(const TurnFigures& figures);
  void show_means(const TurnFigures& figures);
  void show_grid(const TurnFigures& figures);

  Answer* verdict_;
  Answer* equity_;
  Answer* ev_;
  Answer* bet_;
  Choice* coloring_;
  Choice* filter_;
  Legend* legend_;
  TableView* grid_;
  TableView* table_;
  Panel* grid_panel_;
  Panel* table_panel_ = nullptr;
  std::vector<Card> listed_;
};

}  // namespace explorer::ui
