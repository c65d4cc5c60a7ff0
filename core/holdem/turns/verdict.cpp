#include "core/holdem/turns/verdict.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

namespace explorer::holdem {

std::optional<TurnVerdict> judge_turns(const TurnTable& table, Measure measure) {
  const Measures mean = table.mean();
  TurnVerdict verdict;
  for (const TurnRow& row : table.rows) {
    if (const auto difference = delta(row.value, mean)[measure])
      verdict.turns.push_back({row.card, *difference});
  }
  std::ranges::stable_sort(verdict.turns, std::greater(), &TurnVerdict::Turn::delta);

  std::map<std::variant<Rank, Suit>, std::vector<double>> members;
  for (const auto& [card, difference] : verdict.turns) {
    members[card.rank()].push_back(difference);
    members[card.suit()].push_back(difference);
  }
  for (const auto& [cards, deltas] : members) {
    const double average =
        std::accumulate(deltas.begin(), deltas.end(), 0.0) / static_cast<double>(deltas.size());
    if (average > verdict.most.delta) verdict.most = {cards, average};
    if (average < verdict.least.delta) verdict.least = {cards, average};
  }
  constexpr double kRounding = 1e-9;
  if (verdict.most.delta < kRounding || verdict.least.delta > -kRounding) return std::nullopt;
  return verdict;
}

TurnTable opposing_equities(TurnTable table) {
  for (TurnRow& row : table.rows)
    row.value[Measure::equity] = 1 - row.value[Measure::equity].value();
  return table;
}

}  // namespace explorer::holdem
