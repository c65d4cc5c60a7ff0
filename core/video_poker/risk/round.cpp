#include "core/video_poker/risk/round.hpp"

#include <cmath>

#include "core/common/try.hpp"
#include "core/video_poker/risk/many_hands.hpp"

namespace explorer::video_poker {
namespace {

Round with_stakes(std::vector<Round::Pay> pays, int bet, const Stakes& stakes) {
  return with_doubles({std::move(pays), bet * stakes.play, stakes.cash_back * bet * stakes.play},
                      stakes);
}

}  // namespace

double Round::mean_win() const {
  double mean = cash_back - bet;
  for (const Pay& pay : pays) mean += pay.chance * pay.coins;
  return mean;
}

double Round::deviation() const {
  const double mean = mean_win() + bet - cash_back;
  double variance = 0;
  for (const Pay& pay : pays) variance += pay.chance * std::pow(pay.coins - mean, 2);
  return std::sqrt(variance);
}

Round with_doubles(const Round& undoubled, const Stakes& stakes) {
  Round round{.bet = undoubled.bet, .cash_back = undoubled.cash_back};
  std::array<double, 2> lost{};  // Without a royal, and with one.
  for (Round::Pay pay : undoubled.pays) {
    for (int made = 0; made < stakes.doubles && pay.coins > 0 &&
                       pay.coins <= stakes.kept_above.value_or(HUGE_VAL);
         ++made) {
      pay.coins *= 2;
      pay.chance /= 2;
      lost.at(pay.has_royal ? 1 : 0) += pay.chance;
    }
    round.pays.push_back(pay);
  }
  for (const int royal : {0, 1}) {
    if (lost.at(royal) > 0) round.pays.push_back({0, lost.at(royal), royal == 1});
  }
  return round;
}

Round round_of(const OutcomeTable& outcomes, int bet, const Stakes& stakes) {
  std::vector<Round::Pay> pays;
  for (const Outcome& outcome : outcomes.outcomes) {
    if (outcome.count > 0)
      pays.push_back({outcome.pay, outcome.probability, &outcome == outcomes.outcomes.data()});
  }
  return with_stakes(std::move(pays), bet, stakes);
}

Result<Round> play_round(const Analysis& analysis, double strategy_royal, const Stakes& stakes,
                         std::stop_token stop) {
  const Game& game = analysis.game();
  if (stakes.play == 1) return round_of(analysis.outcomes(strategy_royal), game.bet, stakes);
  EXPLORER_TRY(const auto pays,
               total_pays(game, distinct_draws(analysis, strategy_royal), stakes.play, stop));
  return with_stakes(pays, game.bet, stakes);
}

std::vector<double> royals_a_round(const Analysis& analysis, double strategy_royal, int play) {
  if (play == 1) {
    const double chance = analysis.curve().at(strategy_royal).royal_chance;
    return {1 - chance, chance};
  }
  std::vector<double> chances(play + 1);
  for (const Draw& draw : distinct_draws(analysis, strategy_royal)) {
    const std::vector<double> ways = royal_ways(draw, play);
    for (int royals = 0; royals < std::ssize(ways); ++royals)
      chances[royals] += ways[royals] * std::pow(1 - draw.lines.front(), play - royals);
  }
  return chances;
}

}  // namespace explorer::video_poker
