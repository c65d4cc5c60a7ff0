#pragma once

// Weighs each hand by how often it is met at each count, and finds where one action overtakes
// another.

#include "core/blackjack/counting/count_table.hpp"
#include "core/blackjack/counting/mean_shoes.hpp"

namespace explorer::blackjack {

std::vector<CountIndex> indices_against(const CountedTable& table, const Strategy& basic,
                                        Value upcard, const UpcardCurves& curves);

double insurance_ev_at(const CountedTable& table, double count);
std::optional<CountIndex> insurance_index(const CountedTable& table);

}  // namespace explorer::blackjack
