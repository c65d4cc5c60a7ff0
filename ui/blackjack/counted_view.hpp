#pragma once

#include "ui/models/blackjack/blackjack_model.hpp"
#include "ui/page/view.hpp"

namespace explorer::ui {

// A view that rests on the count table, and so needs a shoe whose cards can be counted.
class CountedView : public View {
  Q_OBJECT

 public:
  static std::optional<Need> need_of_real_shoe(BlackjackModel& model);  // None if it has one.

 protected:
  explicit CountedView(BlackjackModel& model);

  BlackjackModel& model() const { return model_; }
  bool offers_real_shoe();  // In place of the view, if the deck is infinite.

 private:
  BlackjackModel& model_;
};

}  // namespace explorer::ui
