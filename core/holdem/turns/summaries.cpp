#include "core/holdem/turns/summaries.hpp"

#include <algorithm>

namespace explorer::holdem {

std::vector<TurnsSummary> summarize_turns(const TurnTable& table, const FactorRules& rules,
                                          const OwnFactors& own) {
  const Measures mean = table.mean();
  const ClassifiedTurns turns(table.flop, rules);
  std::vector<TurnsSummary> summaries;
  for (const AnyFactor& factor : all_factors(own)) {
    const TurnSet marked = turns_with(factor, turns);
    TurnTable part = table;
    std::erase_if(part.rows, [&](const TurnRow& row) { return !marked[row.card.index()]; });
    TurnsSummary summary{factor, static_cast<int>(part.rows.size()), delta(part.mean(), mean)};
    std::erase_if(part.rows, [](const TurnRow& row) { return row.bet_mix.empty(); });
    for (const TurnRow& row : part.rows) {
      summary.bet_mix.resize(row.bet_mix.size());
      for (std::size_t bet = 0; bet < row.bet_mix.size(); ++bet)
        summary.bet_mix[bet] += row.bet_mix[bet] / static_cast<double>(part.rows.size());
    }
    summaries.push_back(std::move(summary));
  }
  return summaries;
}

std::vector<TurnsSummary> rank_factors(std::vector<TurnsSummary> summaries, Measure measure) {
  std::erase_if(summaries, [&](const TurnsSummary& summary) { return !summary.delta[measure]; });
  std::ranges::stable_sort(summaries, std::greater(),
                           [&](const TurnsSummary& summary) { return *summary.delta[measure]; });
  return summaries;
}

}  // namespace explorer::holdem
