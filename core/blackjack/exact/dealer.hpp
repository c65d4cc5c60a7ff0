#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/blackjack/exact/dealer_plan.hpp"

namespace explorer::blackjack {

// The chances that the dealer ends on 17, 18, 19, 20 and a drawn 21.
using DealerTotals = std::array<double, 5>;

// For each set of cards removed from the shoe, which must already lack the upcard.
std::vector<DealerTotals> dealer_totals(const DealerPlan& plan, const Shoe& shoe,
                                        std::span<const Hand> removed);

}  // namespace explorer::blackjack
