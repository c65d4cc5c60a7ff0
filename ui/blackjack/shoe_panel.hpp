#pragma once

#include <vector>

#include "core/blackjack/shoe.hpp"
#include "ui/common/field.hpp"
#include "ui/common/inputs.hpp"

class QPushButton;

namespace explorer::ui {

// The shoe's counts, to type or to click down as cards are seen.
class ShoePanel : public QWidget {
  Q_OBJECT

 public:
  explicit ShoePanel(Inputs& inputs);

  const blackjack::Shoe& shoe() const { return shoe_; }
  const blackjack::Shoe& shuffled_shoe() const { return shuffled_; }

  void edit(const blackjack::Shoe& shoe);

  // Both forget the edits that could be undone, and send no signal.
  void set_shuffled_shoe(const blackjack::Shoe& shoe);
  void set_shoe(const blackjack::Shoe& shoe);

 signals:
  void edited();

 private:
  void undo();
  void show_shoe();

  blackjack::Shoe shuffled_;
  blackjack::Shoe shoe_;
  std::vector<blackjack::Shoe> history_;
  blackjack::PerValue<NumberField*> counts_;
  blackjack::PerValue<QPushButton*> seen_;
  Note* summary_;
  QPushButton* undo_;
};

}  // namespace explorer::ui
