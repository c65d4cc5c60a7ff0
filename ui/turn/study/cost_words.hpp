#pragma once

#include <QCoreApplication>

#include "core/holdem/simple/game_value.hpp"
#include "ui/design/tables/table.hpp"

namespace explorer::ui {

// How the EV that is lost in a game with this pot is written.
class CostWords {
  Q_DECLARE_TR_FUNCTIONS(CostWords)

 public:
  CostWords(double pot, QString unit) : pot_(pot), unit_(std::move(unit)) {}

  QString amount(double chips) const;                   // "0.120 bb"
  QString detail(const holdem::BoundedEv& loss) const;  // Its share of the pot, and its bounds.

  // The loss, its share of the pot, and its two bounds.
  std::vector<Table::Column> columns() const;
  std::vector<Cell> cells(const holdem::BoundedEv& loss) const;
  Cell chips(std::optional<double> value) const;

 private:
  double pot_;
  QString unit_;
};

}  // namespace explorer::ui
