#include "core/holdem/study/pool.hpp"

#include <cmath>
#include <set>
#include <unordered_map>

#include "core/holdem/study/flop_list.hpp"

namespace explorer::holdem {

Pool::Pool(std::span<const StudyFlop* const> offered, const Model& model)
    : factors(all_factors(model.own)) {
  std::unordered_map<Pattern, int> numbers;
  std::set<double> sizes;
  for (const StudyFlop* flop : offered) {
    const TurnTable& table = flop->table;
    if (table.rows.empty() || !model.filter.keeps(table.flop, model.rules.wheel)) continue;
    flops.push_back(flop);
    means.push_back(table.mean());
    classes.push_back(suit_class(table.flop));
    for (const double bet : table.bets) sizes.insert(std::round(bet));

    const ClassifiedTurns turns(table.flop, model.rules);
    std::array<Pattern, kDeckSize> by_card;
    for (std::size_t factor = 0; factor < factors.size(); ++factor) {
      const TurnSet marked = turns_with(factors[factor], turns);
      for (int card = 0; card < kDeckSize; ++card)
        by_card[card] |= Pattern(marked[card] ? 1 : 0) << factor;
    }
    for (const TurnRow& row : table.rows) {
      const auto [place, is_new] = numbers.try_emplace(by_card[row.card.index()], numbers.size());
      if (is_new) patterns.push_back(place->first);
      row_patterns.push_back(place->second);
    }
  }
  bets.assign(sizes.begin(), sizes.end());
  for (const StudyFlop* flop : flops) {
    std::vector<int>& places = bet_places.emplace_back();
    for (const double bet : flop->table.bets)
      places.push_back(
          static_cast<int>(std::ranges::lower_bound(bets, std::round(bet)) - bets.begin()));
  }
}

}  // namespace explorer::holdem
