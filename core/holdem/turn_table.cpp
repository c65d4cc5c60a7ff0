#include "core/holdem/turn_table.hpp"

#include <numeric>

#include "core/common/names.hpp"
#include "core/holdem/turns/summaries.hpp"

namespace explorer::holdem {

std::string to_string(Measure measure) {
  return Names<Measure, kMeasures.size()>{{"equity", "ev", "cb_ave"}}[measure];
}

const TurnRow* TurnTable::find(Card card) const {
  const auto found = std::ranges::find(rows, card, &TurnRow::card);
  return found == rows.end() ? nullptr : &*found;
}

Measures TurnTable::mean() const {
  Measures mean;
  for (const Measure measure : kMeasures) {
    double sum = 0;
    int count = 0;
    for (const TurnRow& row : rows) {
      sum += row.value[measure].value_or(0);
      count += row.value[measure] ? 1 : 0;
    }
    if (count > 0) mean[measure] = sum / count;
  }
  return mean;
}

double average_bet(const std::vector<double>& bets, const std::vector<double>& bet_mix) {
  return std::inner_product(bet_mix.begin(), bet_mix.end(), bets.begin(), 0.0) / 100;
}

Measures delta(const Measures& value, const Measures& mean) {
  Measures difference;
  for (const Measure measure : kMeasures) {
    if (value[measure] && mean[measure]) difference[measure] = *value[measure] - *mean[measure];
  }
  return difference;
}

std::vector<FactorSummary> summarize_by_factor(const TurnTable& table, const FactorRules& rules) {
  std::vector<FactorSummary> summaries;
  for (const auto& [factor, cards, difference, bet_mix] : summarize_turns(table, rules, {}))
    summaries.push_back({std::get<Factor>(factor), cards, difference, bet_mix});
  return summaries;
}

}  // namespace explorer::holdem
