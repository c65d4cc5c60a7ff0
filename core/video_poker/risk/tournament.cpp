#include "core/video_poker/risk/tournament.hpp"

#include <tbb/parallel_for.h>

#include <cmath>
#include <map>
#include <numeric>

#include "core/common/assert.hpp"
#include "core/common/rounding.hpp"
#include "core/common/try.hpp"
#include "core/video_poker/risk/bankroll_step.hpp"

namespace explorer::video_poker {
namespace {

// Halfway on a scale of ratios, on which 0 has no place.
double between(double low, double high) {
  return with_two_digits(low > 0 ? std::sqrt(low * high) : high / 2);
}

}  // namespace

Result<void> check_target(const Tournament& tournament) {
  if (tournament.target > tournament.bankroll.value_or(0)) return {};
  return fail("target", Message("target-too-low", "The target must be above the bankroll."));
}

Result<double> chance_of_target(const Round& round, const Tournament& tournament,
                                std::stop_token stop) {
  constexpr double kMostWork = 2e9;
  const int coins = tournament.bankroll.value_or(0);
  EXPLORER_CHECK(
      check_session({tournament.bankroll.value_or(round.bet), tournament.hands}, round.bet));
  EXPLORER_CHECK(check_target(tournament));
  const double ceiling = tournament.target + round.bet;
  const int unit = common_unit(round, ceiling);
  const Walk walk{pays_in_units(round, unit, ceiling), tournament.bankroll ? round.bet / unit : 0};
  const int size = coins / unit + (tournament.target - coins + unit - 1) / unit;
  if (1.0 * size * tournament.hands > kMostWork)
    return fail(
        "target",
        Message(
            "target-too-large",
            "There are too many bankrolls to follow exactly. Try fewer hands or a lower target."));

  std::vector<double> start(size);
  start[coins / unit] = 1;
  LowBankrolls below(walk, start);
  const auto sum_of = [&](int count) {
    return std::accumulate(below.chances().begin(), below.chances().begin() + count, 0.0);
  };
  double broke = 0;
  for (int hand = 0; hand < tournament.hands; ++hand) {
    if (stop.stop_requested()) return cancelled();
    broke += sum_of(walk.bet);
    below.play(size);
  }
  return within_rounding(1 - broke - sum_of(size), 0, 1, 1e-6);
}

Result<TargetChances> search_tournament(const Analysis& analysis, double strategy_royal,
                                        Stakes stakes, const Tournament& tournament,
                                        std::stop_token stop) {
  constexpr int kRefinements = 3;
  constexpr double kEqual = 1e-9;
  stakes.play = 1;
  stakes.cash_back = 0;
  const Game& game = analysis.game();
  std::map<double, double> chances;
  const auto try_all = [&](std::vector<double> values) -> Result<void> {
    std::erase_if(values, [&](double value) { return !chances.try_emplace(value).second; });
    std::vector<Result<double>> found(values.size());
    tbb::parallel_for(std::size_t{0}, values.size(), [&](std::size_t index) {
      found[index] =
          stop.stop_requested()
              ? cancelled()
              : chance_of_target(round_of(analysis.outcomes(values[index]), game.bet, stakes),
                                 tournament, stop);
    });
    for (std::size_t index = 0; index < values.size(); ++index) {
      EXPLORER_TRY(chances[values[index]], found[index]);
    }
    return {};
  };
  const auto best = [&] {
    auto leader = chances.find(game.royal());
    for (auto each = chances.begin(); each != chances.end(); ++each) {
      if (each->second > leader->second + kEqual) leader = each;
    }
    return leader;
  };

  std::vector<double> values{0, game.royal(), strategy_royal};
  for (const double bets : {200, 400, 800, 1600, 3000, 6000, 12'000, 30'000, 100'000, 1'000'000})
    values.push_back(bets * game.bet);
  EXPLORER_CHECK(try_all(values));
  for (int round = 0; round < kRefinements; ++round) {
    const auto leader = best();
    values.clear();
    if (leader != chances.begin())
      values.push_back(between(std::prev(leader)->first, leader->first));
    if (std::next(leader) != chances.end())
      values.push_back(between(leader->first, std::next(leader)->first));
    EXPLORER_CHECK(try_all(values));
  }
  TargetChances found{{strategy_royal, chances[strategy_royal]}, {best()->first, best()->second}};
  for (const auto& [value, chance] : chances) found.tries.push_back({value, chance});
  return found;
}

}  // namespace explorer::video_poker
