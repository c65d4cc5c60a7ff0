#include "ui/blackjack/counted_view.hpp"

namespace explorer::ui {

CountedView::CountedView(BlackjackModel& model) : model_(model) {
  watch_too(model.counting.counts);
}

bool CountedView::offers_real_shoe() {
  if (!model_.table.setup().shoe.infinite) return false;
  // The classic table's rules are no casino's, and no count beats them.
  const bool is_classic = model_.table.setup() == blackjack::presets().front().setup;
  show_need({tr("Counting needs a real shoe"),
             tr("In an infinite deck no card dealt changes the chances."),
             is_classic ? tr("Sit at a six-deck casino table") : tr("Deal from six decks"),
             [this, is_classic] {
               model_.table.load({is_classic ? blackjack::find_preset("vegas-strip")->rules
                                             : model_.table.setup().rules});
             }});
  return true;
}

}  // namespace explorer::ui
