#include "app/cli/money_options.hpp"

namespace explorer::cli {

Options pace_options() {
  return {{"--play", "N", "Hands at once, from one deal (1)"},
          {"--hands-an-hour", "N", "Deals an hour (400)"}};
}

Options money_options() {
  return pace_options() + Options{{"--coin", "MONEY", "What one coin is worth (1)"},
                                  {"--cash-back", "PERCENT", "Of the coins bet (0)"}};
}

Options double_options() {
  return {{"--doubles", "N", "Stake each win on a fair double up to this many times (0)"},
          {"--keep-above", "COINS", "Do not double a win that is over this"}};
}

Result<video_poker::Stakes> read_poker_stakes(const Arguments& arguments) {
  using video_poker::Stakes;
  EXPLORER_TRY(const double play, arguments.number("--play", Stakes::kPlayLimits, 1));
  EXPLORER_TRY(const double percent, arguments.number("--cash-back", Stakes::kCashBackPercent, 0));
  EXPLORER_TRY(const double doubles, arguments.number("--doubles", Stakes::kDoublesLimits, 0));
  Stakes stakes{static_cast<int>(play), percent / 100, static_cast<int>(doubles)};
  if (arguments.has("--keep-above")) {
    EXPLORER_TRY(stakes.kept_above,
                 arguments.number("--keep-above", {0, video_poker::Game::kMostRoyal}, 0));
  }
  return stakes;
}

Result<video_poker::Pace> read_pace(const Arguments& arguments) {
  using video_poker::Pace;
  Pace pace;
  EXPLORER_TRY(pace.coin, arguments.number("--coin", Pace::kCoinLimits, pace.coin));
  EXPLORER_TRY(pace.deals_an_hour,
               arguments.number("--hands-an-hour", Pace::kDealsLimits, pace.deals_an_hour));
  return pace;
}

Json money_json(const video_poker::Money& money) {
  return {{"return_with_cash_back", money.expected_return},
          {"money_an_hour", money.win_an_hour},
          {"money_bet_an_hour", money.bet_an_hour},
          {"break_even_royal_with_cash_back", money.break_even_royal},
          {"cycle_cost", json_or_null(money.cycle_cost)},
          {"cycle_hours", json_or_null(money.cycle_hours)}};
}

}  // namespace explorer::cli
