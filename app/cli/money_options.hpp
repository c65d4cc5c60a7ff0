#pragma once

#include "app/cli/game_options.hpp"
#include "core/video_poker/risk/money.hpp"

namespace explorer::cli {

Options pace_options();   // --play and --hands-an-hour.
Options money_options();  // Those, the coin and the cash back.
Options double_options();

Result<video_poker::Stakes> read_poker_stakes(const Arguments& arguments);
Result<video_poker::Pace> read_pace(const Arguments& arguments);

Json money_json(const video_poker::Money& money);

}  // namespace explorer::cli
