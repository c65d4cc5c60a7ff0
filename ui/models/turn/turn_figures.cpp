#include "ui/models/turn/turn_figures.hpp"

#include "core/holdem/situations/flop_lines.hpp"

namespace explorer::ui {

using namespace holdem;

Measure measure_of(Figure figure) {
  return figure == Figure::ev            ? Measure::ev
         : figure == Figure::average_bet ? Measure::average_bet
                                         : Measure::equity;
}

const TurnTable* TurnFigures::table_of(Figure figure) const {
  const std::optional<TurnTable>& table = figure == Figure::range_equity ? against_range : measured;
  return table && table->mean()[measure_of(figure)] ? &*table : nullptr;
}

bool TurnFigures::is_against_callers() const {
  if (source == Source::report || (source == Source::study && line.empty())) return true;
  return is_called_in(line, player);
}

std::optional<Figure> TurnFigures::leading() const {
  for (const Figure figure : {Figure::ev, Figure::equity, Figure::range_equity}) {
    if (table_of(figure) != nullptr) return figure;
  }
  return std::nullopt;
}

}  // namespace explorer::ui
