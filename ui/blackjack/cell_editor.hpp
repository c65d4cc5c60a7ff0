#pragma once

#include "ui/design/panel.hpp"
#include "ui/models/blackjack/blackjack_model.hpp"

class QPushButton;

namespace explorer::ui {

// The picked cell of the card: its play, which the user can change, and the hands that play
// otherwise.
class CellEditor : public QObject {
  Q_OBJECT

 public:
  CellEditor(BlackjackModel& model, QObject* parent);

  Panel* panel() const { return panel_; }
  void refresh(const SolvedTable& solved, const HandInPlay& hand);

 private:
  QString cost_of(blackjack::CardCell cell, blackjack::Play basic) const;

  CardModel& card_;
  std::optional<blackjack::CardCell> cell_;
  std::vector<QPushButton*> plays_;
  Note* cost_;
  Note* exceptions_;
  Panel* panel_;
};

}  // namespace explorer::ui
