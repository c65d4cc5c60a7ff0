#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/blackjack/exact/dealer_plan.hpp"
#include "core/blackjack/exact/stock.hpp"

namespace explorer::blackjack {

// The chances that the dealer ends on 17, 18, 19, 20 and a drawn 21.
using DealerTotals = std::array<double, 5>;

// For each set of cards removed from the stock, which must already lack the upcard.
std::vector<DealerTotals> dealer_totals(const DealerPlan& plan, const Stock& stock,
                                        std::span<const Hand> removed);

// With one, two and more further pair cards out of the shoe: as many as a split's sum has terms.
template <typename T>
using PerExtraPairCard = std::array<T, 2 * Rules::kMostSplitHands - 3>;

// What each hand gives up to the dealer's totals by standing: twice the chance that one beats it,
// plus the chance that one ties. It is quickest for hands in the order of their totals.
std::vector<PerExtraPairCard<double>> dealer_setbacks(const DealerPlan& plan, const Stock& stock,
                                                      std::span<const Hand> hands, Value pair);

}  // namespace explorer::blackjack
