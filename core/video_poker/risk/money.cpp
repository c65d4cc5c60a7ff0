#include "core/video_poker/risk/money.hpp"

#include <cmath>

namespace explorer::video_poker {

Money count_money(const Analysis& analysis, double strategy_royal, const Stakes& stakes,
                  const Pace& pace) {
  const Game& game = analysis.game();
  const Curve& curve = analysis.curve();
  const Step& step = curve.at(strategy_royal);
  const double hands_an_hour = pace.deals_an_hour * stakes.play;
  Money money{.expected_return = curve.expected_return(step, game.royal()) + stakes.cash_back,
              .bet_an_hour = hands_an_hour * game.bet * pace.coin,
              .break_even_royal = curve.royal_for_return(1 - stakes.cash_back)};
  money.win_an_hour = (money.expected_return - 1) * money.bet_an_hour;
  if (const std::optional<double> hands = step.royal_every()) {
    money.cycle_cost = (1 - step.other_return - stakes.cash_back) * *hands * game.bet * pace.coin;
    money.cycle_hours = *hands / hands_an_hour;
  }
  return money;
}

double deviation_an_hour(double a_deal, const Pace& pace) {
  return a_deal * std::sqrt(pace.deals_an_hour) * pace.coin;
}

double deviation_a_hand(const OutcomeTable& outcomes, int play) {
  return std::sqrt(outcomes.variance + (play - 1) * outcomes.deal_variance);
}

}  // namespace explorer::video_poker
