#include "ui/models/blackjack/betting_model.hpp"

#include "core/blackjack/simulation/simulation.hpp"
#include "core/common/try.hpp"

namespace explorer::ui {
namespace {

using namespace blackjack;

// The first figures come after a short run, and each later step is a fraction of a second.
Result<BettingModel::Played> simulate(const BettingModel::Request& request,
                                      const BettingModel::Simulating::Run& run) {
  constexpr std::int64_t kFirstStep = 1'000'000;
  constexpr std::int64_t kLongestStep = 12'000'000;
  EXPLORER_CHECK(Simulation::check(request.table));
  Simulation simulation(request.table, player_of(request.strategy), request.seed);
  for (std::int64_t rounds = kFirstStep;; rounds += std::min(2 * rounds, kLongestStep)) {
    simulation.play_to(std::min(rounds, request.rounds), run.stop);
    if (run.stop.stop_requested()) return cancelled();
    BettingModel::Played played{simulation.tallies()};
    played.rows = count_rows(played.tallies);
    if (rounds >= request.rounds) return played;
    run.share(std::move(played));
  }
}

BettingModel::Figures figures_of(const BettingModel::Bets& bets) {
  constexpr int kFanSteps = 14;
  const Tallies& tallies = bets.played->value.tallies;
  BettingModel::Figures figures{bets};
  figures.by_penetration.reserve(tallies.depths.size());
  for (const Tallies::Depth& depth : tallies.depths) {
    figures.by_penetration.push_back(outlook(depth, bets.ramp, bets.stakes));
    if (&depth == &tallies.played()) figures.outlook = figures.by_penetration.back();
  }
  figures.fan = bankroll_fan(figures.outlook, bets.stakes, kFanSteps);
  return figures;
}

}  // namespace

BettingModel::BettingModel(TabModel& tab)
    : unit(tab.inputs(), "unit", Stakes::kMoneyLimits, 10),
      bankroll(tab.inputs(), "bankroll", Stakes::kMoneyLimits, 10 * Stakes().bankroll),
      rounds_an_hour(tab.inputs(), "rounds-an-hour", Stakes::kPaceLimits, Stakes().rounds_an_hour),
      hours(tab.inputs(), "hours", Stakes::kHourLimits, Stakes().hours),
      wanted_risk(tab.inputs(), "wanted-risk", Stakes::kRiskPercentLimits,
                  100 * Stakes().wanted_risk),
      spread(tab.inputs(), "spread", {1, Ramp::kMostBet, true}, Ramp::usual().top_bet()),
      rounds(tab.inputs(), "rounds", Simulation::kRoundLimits, Simulation::kUsualRounds),
      seed(tab.inputs(), "seed", Simulation::kSeedLimits, Simulation::kUsualSeed),
      simulation(tab, simulate, Start::when_watched) {}

void BettingModel::follow(CountingModel& counting, CardModel& card) {
  if (simulation.needs({&rounds, &seed}, {&card.counted})) {
    simulation.want({counting.counts.answer()->request, card.counted.value()->strategy,
                     static_cast<std::int64_t>(rounds.value()),
                     static_cast<std::uint64_t>(seed.value())});
  }
  if (best.needs({&spread, &counting.sit_out_below}, {&simulation})) {
    const Played& played = *simulation.current();
    Best found{best_ramp(played.rows, static_cast<int>(spread.value()), counting.sit_out())};
    if (const auto winning =
            found.ramp ? outlook(played.tallies.played(), *found.ramp, {}).winning : std::nullopt)
      found.score = winning->score;
    best.set(std::move(found));
  }
  std::vector<const TextInput*> typed = counting.ramp_inputs();
  typed.insert(typed.end(), {&unit, &bankroll, &rounds_an_hour, &hours, &wanted_risk});
  if (!figures.needs(typed, {&simulation})) return;
  const Bets bets{simulation.answer(),
                  counting.played_ramp(),
                  {unit.value(), bankroll.value(), rounds_an_hour.value(), hours.value(),
                   wanted_risk.value() / 100}};
  if (!figures.value() || figures.value()->bets != bets) figures.set(figures_of(bets));
}

}  // namespace explorer::ui
