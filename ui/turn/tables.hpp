#pragma once

#include "ui/design/charts/bar_chart.hpp"
#include "ui/design/legend.hpp"
#include "ui/models/turn/turn_figures.hpp"

namespace explorer::ui {

struct TurnTables {
  Q_DECLARE_TR_FUNCTIONS(TurnTables)

 public:
  using Coloring = std::variant<holdem::AnyFactor, Figure>;

  static Table grid(const TurnFigures& figures, const Coloring& coloring);
  // Each factor's header carries its count over these cards.
  static Table cards(const TurnFigures& figures, const std::vector<Card>& cards);
  // For a copy: every row has its flop and the means, so that copies of many flops stack.
  static Table cards_in_full(const TurnFigures& figures, const std::vector<Card>& cards);
  static Table factors(const TurnFigures& figures);

  // A stack for each category, of its frequency of checking and of each bet.
  static Bars bet_mixes(const std::vector<double>& bets,
                        const std::vector<std::pair<QString, std::vector<double>>>& mixes);
  static std::vector<Legend::Key> keys_of(const Bars& bars);
};

}  // namespace explorer::ui
