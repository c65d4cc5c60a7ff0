#include "core/holdem/study/flop_bet_rules.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "core/common/try.hpp"
#include "core/holdem/simple/simplification.hpp"
#include "core/holdem/study/subject.hpp"
#include "core/stats/least_squares.hpp"

namespace explorer::holdem {
namespace {

Action bet_of(double percent) { return {Move::Kind::bet, percent}; }

// The free game has the rules' sizes, and those of the study's own flop if that is free.
Actions free_bets(const FlopBetRules& rules, const StudySettings& settings) {
  std::set<double> sizes{rules.always, rules.when_true, rules.otherwise};
  if (settings.flop_play == FlopPlay::free) {
    const BetSizing& sizing = settings.spot.sizing;
    const std::vector<double>& own =
        flop_bettor(settings) == kOop ? sizing.oop_flop : sizing.ip_flop;
    sizes.insert(own.begin(), own.end());
  }
  Actions bets(sizes.size());
  std::ranges::transform(sizes, bets.begin(), bet_of);
  return bets;
}

// The free game, one size always, and the size by texture.
std::array<FlopGame, 3> games_on(const Flop& flop, const FlopBetRules& rules, const Actions& bets) {
  return {{{flop, "x," + to_string(bets)},
           {flop, to_string(bet_of(rules.always))},
           {flop, to_string(bet_of(rules.by_texture(flop)))}}};
}

const GameValue* solved_value(const GameValues& values, const FlopGame& game, double accuracy) {
  const auto found = values.find(game);
  return found != values.end() && found->second.exploitability_percent <= accuracy ? &found->second
                                                                                   : nullptr;
}

Result<GameValue> solve_flop_game(const FlopGame& game, const StudySettings& settings,
                                  const Actions& bets, const SolveOptions& options,
                                  std::stop_token stop) {
  const Player bettor = flop_bettor(settings);
  Spot spot = settings.spot_on(game.flop);
  (bettor == kOop ? spot.sizing.oop_flop : spot.sizing.ip_flop).clear();
  EXPLORER_TRY(
      const Simplification games,
      play_whole_range(spot, bettor == kOop ? Actions() : Actions{{Move::Kind::check}}, bets));
  const auto way = std::ranges::find(games.ways, game.choices, [](const Simplification::Way& each) {
    return to_string(each.kept);
  });
  return solve_for_value({way == games.ways.end() ? games.free : way->game, options}, bettor, {},
                         stop);
}

}  // namespace

Player flop_bettor(const StudySettings& settings) {
  return settings.flop_moves().front().kind == Move::Kind::check ? kIp : kOop;
}

bool FlopBetCosts::Means::is_gain_clear() const {
  return gain.bounds && gain_margin &&
         (gain.bounds->low > *gain_margin || gain.bounds->high < -*gain_margin);
}

FlopBetCosts costs_of(const FlopBetRules& rules, const StudySettings& settings,
                      const FlopList& flops, const GameValues& values) {
  const Actions bets = free_bets(rules, settings);
  const BoundedEv nothing{0, BoundedEv::Bounds()};
  FlopBetCosts costs;
  FlopBetCosts::Means sums{nothing, nothing, nothing};
  stats::Sample gains{{{1}}};
  FlopList unsolved;
  double all_weight = 0;
  for (const WeightedFlop& listed : flops) {
    std::array<const GameValue*, 3> solved{};
    std::ranges::transform(
        games_on(listed.flop, rules, bets), solved.begin(),
        [&](const FlopGame& game) { return solved_value(values, game, rules.accuracy); });
    if (std::ranges::count(solved, nullptr) > 0) {
      unsolved.push_back(listed);
      continue;
    }
    const auto [free, always, by_texture] = solved;
    const std::vector<BoundedEv> losses = losses_against(*free, {*always, *by_texture});
    costs.flops.push_back({listed, rules.by_texture(listed.flop), losses[0], losses[1]});
    const BoundedEv gain = by_texture == always ? nothing : *by_texture - *always;
    sums.always = sums.always + listed.weight * costs.flops.back().always;
    sums.by_texture = sums.by_texture + listed.weight * costs.flops.back().by_texture;
    sums.gain = sums.gain + listed.weight * gain;
    gains.observations.push_back({0, static_cast<int>(costs.flops.size()), gain.ev, listed.weight});
    all_weight += listed.weight;
  }
  costs.waiting = static_cast<int>(playable_flops(settings, unsolved).size());
  if (costs.flops.empty()) return costs;
  const double share = 1 / all_weight;
  costs.means = {share * sums.always, share * sums.by_texture, share * sums.gain};
  if (const stats::LinearFit mean = stats::fit_least_squares(gains); mean.uses_clusters())
    costs.means->gain_margin = mean.coefficients.front().margin;
  return costs;
}

Message verdict_on(const FlopBetCosts& costs, const FlopBetRules& rules,
                   const StudySettings& settings) {
  // Those that wait after a change of rule are the very ones that it changes.
  if (costs.waiting > 0) {
    return Message("flop-rule", "Which rule is better is not known yet. Flops still to solve: %1.")
        .with(costs.waiting);
  }
  if (!costs.means || !costs.means->gain_margin) {
    return Message("flop-rule",
                   "There are too few flops to say which rule is better: it takes %1, and there "
                   "are %2.")
        .with(stats::LinearFit::kLeastClusters, costs.flops.size());
  }
  const Subject subject = subject_of(settings);
  const BoundedEv& gain = costs.means->gain;
  const bool is_texture_better = gain.ev > 0;
  const Message always = Message("flop-rule", "always betting %1%").with(rules.always);
  const Message by_texture =
      Message("flop-rule", "betting %1% or %2% by texture").with(rules.when_true, rules.otherwise);
  const std::string figures =
      fmt::format("{0:.{2}f} ± {1:.{2}f}", std::abs(gain.ev), *costs.means->gain_margin,
                  decimals_for_losses(settings.spot.pot));
  const Message amount = Message("finding", "%1 %2").with(figures, subject.chip_unit());
  return (costs.means->is_gain_clear() ? Message("flop-rule", "For %1, %2 beats %3 by %4.")
          : gain.bounds
              ? Message("flop-rule", "For %1, %2 is not clearly better than %3: it leads by %4.")
              : Message("flop-rule",
                        "For %1, %2 leads %3 by %4, with no bounds because of the rake."))
      .with(subject.seats[flop_bettor(settings)], is_texture_better ? by_texture : always,
            is_texture_better ? always : by_texture, amount);
}

Result<void> price_flop_bets(
    Study& study, const FlopBetRules& rules, double most_megabytes,
    const std::function<void(const FlopGame&, const GameValue&, const StudyProgress&)>& finished,
    std::stop_token stop) {
  EXPLORER_TRY(const StudyContents contents, study.read());
  EXPLORER_TRY(const StudySettings settings, contents.solver_settings());
  const Actions bets = free_bets(rules, settings);
  std::vector<FlopGame> queue;
  for (const WeightedFlop& listed : scattered(playable_flops(settings, contents.all_flops()))) {
    for (const FlopGame& game : games_on(listed.flop, rules, bets)) {
      if (solved_value(contents.values, game, rules.accuracy) == nullptr &&
          (queue.empty() || queue.back() != game))
        queue.push_back(game);
    }
  }
  const SolveOptions options{.accuracy = rules.accuracy, .most_megabytes = most_megabytes};
  StudyPace pace(0, queue.size(), queue.size());
  for (const FlopGame& game : queue) {
    EXPLORER_TRY(
        const GameValue value,
        in_field(to_string(game.flop), solve_flop_game(game, settings, bets, options, stop)));
    EXPLORER_CHECK(study.add_values({{game, value}}));
    finished(game, value, pace.count_one());
  }
  return {};
}

}  // namespace explorer::holdem
