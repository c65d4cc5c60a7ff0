#pragma once

#include "app/cli/blackjack_options.hpp"
#include "core/blackjack/counting/count_table.hpp"

namespace explorer::cli {

Options count_options();  // The table's too.
Result<blackjack::CountedTable> read_counted_table(const Arguments& arguments);
Result<std::optional<int>> read_sit_out(const Arguments& arguments);
Result<blackjack::Ramp> read_ramp(const Arguments& arguments);  // With the sitting out.

Options card_options();
// The file's, or else basic strategy with the indices that gain most with the ramp.
Result<blackjack::Strategy> read_card(const Arguments& arguments,
                                      const blackjack::CountedTable& table,
                                      const blackjack::Ramp& ramp);

Json count_json(const blackjack::CountedTable& table);

}  // namespace explorer::cli
