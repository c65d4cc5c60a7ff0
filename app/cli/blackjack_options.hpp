#pragma once

#include "app/cli/commands.hpp"
#include "core/blackjack/exact/grid.hpp"
#include "core/blackjack/setup.hpp"

namespace explorer::cli {

Options setup_options();
Result<blackjack::Setup> read_setup(const Arguments& arguments);

std::string row_name(blackjack::Row row);                                    // "hard 16", "8,8"
Table by_upcard(const std::string& title, const std::string& first_column);  // With no rows.
Json dealer_json(const blackjack::DealerOutcomes& dealer);

}  // namespace explorer::cli
