#include "ui/blackjack/counted_view.hpp"

namespace explorer::ui {

CountedView::CountedView(BlackjackModel& model) : model_(model) {
  watch_too(model.counting.counts);
}

std::optional<View::Need> CountedView::need_of_real_shoe(BlackjackModel& model) {
  if (!model.table.setup().shoe.infinite) return std::nullopt;
  // The classic table's rules are no casino's, and no count beats them.
  const bool is_classic = model.table.setup() == blackjack::presets().front().setup;
  return Need{tr("Counting needs a real shoe"),
              tr("In an infinite deck no card dealt changes the chances."),
              is_classic ? tr("Sit at a six-deck casino table") : tr("Deal from six decks"),
              [&model, is_classic] {
                model.table.load({is_classic ? blackjack::find_preset("vegas-strip")->rules
                                             : model.table.setup().rules});
              }};
}

bool CountedView::offers_real_shoe() {
  if (const std::optional<Need> need = need_of_real_shoe(model_)) show_need(*need);
  return has_need();
}

}  // namespace explorer::ui
