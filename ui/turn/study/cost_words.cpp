#include "ui/turn/study/cost_words.hpp"

#include "ui/common/format.hpp"

namespace explorer::ui {

using namespace holdem;

Cell CostWords::chips(std::optional<double> value) const {
  return number_cell(value, decimals_for_losses(pot_));
}

QString CostWords::amount(double chips) const {
  return tr("%1 %2").arg(this->chips(chips).text, unit_);
}

QString CostWords::detail(const BoundedEv& loss) const {
  const QString share = tr("That is %1 of the pot.").arg(percent(loss.ev / pot_, 2));
  if (!loss.bounds) return share + ' ' + tr("With rake there are no bounds.");
  return share + ' ' +
         tr("The true cost lies between %1 and %2.")
             .arg(chips(loss.bounds->low).text, amount(loss.bounds->high));
}

std::vector<Table::Column> CostWords::columns() const {
  const QString tip = tr("The true cost lies within these bounds. A finer accuracy narrows them.");
  return {{tr("EV lost") + '\n' + unit_},
          {tr("EV lost") + '\n' + tr("% pot")},
          {tr("At least") + '\n' + unit_, tip},
          {tr("At most") + '\n' + unit_, tip}};
}

std::vector<Cell> CostWords::cells(const BoundedEv& loss) const {
  return {chips(loss.ev), percent_cell(loss.ev / pot_, 2),
          loss.bounds ? chips(loss.bounds->low) : Cell(),
          loss.bounds ? chips(loss.bounds->high) : Cell()};
}

}  // namespace explorer::ui
