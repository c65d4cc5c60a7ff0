#pragma once

#include <QCoreApplication>
#include <variant>

#include "ui/common/bar_chart.hpp"
#include "ui/common/table.hpp"
#include "ui/turn/scene.hpp"

namespace explorer::ui {

struct TurnTables {
  Q_DECLARE_TR_FUNCTIONS(TurnTables)

 public:
  using Coloring = std::variant<holdem::Factor, holdem::Measure>;

  static Table grid(const TurnScene& scene, Coloring coloring);
  // Each factor's header carries its count over these cards.
  static Table cards(const TurnScene& scene, const std::vector<Card>& cards);
  static Table factors(const TurnScene& scene);

  // A stack for each category, of its frequency of each bet and of checking.
  static Bars bet_mixes(const std::vector<double>& bets,
                        const std::vector<std::pair<QString, std::vector<double>>>& mixes);
};

}  // namespace explorer::ui
