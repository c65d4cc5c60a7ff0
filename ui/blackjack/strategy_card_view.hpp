#pragma once

#include "ui/blackjack/cell_editor.hpp"
#include "ui/blackjack/hand_answer.hpp"
#include "ui/blackjack/sections.hpp"
#include "ui/page/view.hpp"

class QLayout;

namespace explorer::ui {

// The card to take to the table: a play for every hand against every upcard, and the indices.
class StrategyCardView : public View {
  Q_OBJECT

 public:
  StrategyCardView(BlackjackModel& model, QLayout* paper_actions);

  void open_strategy(const QString& path, const std::string& encoding = {});

 protected:
  void refresh() override;

 private:
  QLayout* footer(QLayout* paper_actions);
  void save_strategy();
  void show_cost();
  void show_indices();

  BlackjackModel& model_;
  CardModel& card_;
  HandAnswer* answer_;
  Answer* cost_;
  Sections* sections_;
  CellEditor* editor_;
  TableView* indices_;
  Note* no_indices_;
  Label* ramp_;
  Panel* indices_panel_;
  QPushButton* reset_;
  QPushButton* save_;
};

}  // namespace explorer::ui
