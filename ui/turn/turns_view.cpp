#include "ui/turn/turns_view.hpp"

namespace explorer::ui {

bool TurnsView::has_turns() {
  const std::optional<TurnFigures>& figures = model_.figures.value();
  if (!figures) {
    show_need_of(model_.figures);
  } else if (!model_.is_on_flop() && figures->source != TurnFigures::Source::report) {
    show_need(
        {tr("This board has its turn already"),
         tr("Its solve is in the Strategy view. To compare the 49 turns, leave only the flop."),
         tr("Show the strategy"), [this] { emit strategy_wanted(); }});
  }
  return !has_need();
}

}  // namespace explorer::ui
