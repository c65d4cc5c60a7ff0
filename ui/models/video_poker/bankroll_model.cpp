#include "ui/models/video_poker/bankroll_model.hpp"

#include "core/common/try.hpp"
#include "core/video_poker/risk/meter.hpp"
#include "core/video_poker/risk/waiting.hpp"

namespace explorer::ui {
namespace {

using namespace video_poker;

Result<BankrollModel::Risks> assess_trip(const BankrollModel::Trip& trip, std::stop_token stop) {
  constexpr int kBins = 100;
  EXPLORER_TRY(const RiskComparison both,
               compare_risks(trip.play.analysis, trip.play.strategy_royal, trip.session, stop));
  return BankrollModel::Risks{both, bin_bankrolls(both, kBins, Sessions::solvent)};
}

}  // namespace

std::optional<double> BankrollModel::Wait::hours_a_royal() const {
  const std::optional<double> every = play.chosen().royal_every();
  return every ? std::optional(*every / hands_an_hour) : std::nullopt;
}

double BankrollModel::Wait::chance(int royals, double hours_played) const {
  const double at_least = chance_of_royals(std::max(1, royals), hours_played * hands_an_hour,
                                           play.chosen().royal_chance);
  return royals == 0 ? 1 - at_least : at_least;
}

BankrollModel::BankrollModel(TabModel& tab)
    : bankroll(tab.inputs(), "bankroll", {1, Session::kMostBankroll, true}, 3000),
      hands(tab.inputs(), "session-hands", {1, Session::kMostHands, true}, 4000),
      pace(tab.inputs(), "hands-an-hour", {1, 1e5}, 400),
      hours(tab.inputs(), "hours", {0, 1e6}, 100),
      meter_start(tab.inputs(), "meter-start", {0, Game::kMostRoyal}),
      meter_mean(tab.inputs(), "meter-mean", {0, Game::kMostRoyal}),
      meter_target(tab.inputs(), "meter-target", {0, Game::kMostRoyal}, 8500),
      risks(
          tab, [](const Trip& trip, const auto& run) { return assess_trip(trip, run.stop); },
          Start::when_watched) {}

void BankrollModel::follow(Snapshot<Play>& play) {
  const std::optional<Play>& now = play.value();
  if (now)
    bankroll.object_unless(
        check_limits(bankroll.value(), {1.0 * now->game().bet, Session::kMostBankroll}));
  if (risks.needs({&bankroll, &hands}, {&play}))
    risks.want({*now, {static_cast<int>(bankroll.value()), static_cast<int>(hands.value())}});
  if (wait.needs({&pace, &hours}, {&play})) wait.set({*now, pace.value(), hours.value()});
  if (!meter.needs({&meter_start, &meter_mean, &meter_target}, {&play})) return;
  Meter cycle{meter_start.value().value_or(usual_meter_start(now->game())),
              meter_mean.value().value_or(now->royal()), meter_target.value()};
  if (cycle.mean > cycle.start)
    cycle.chance = chance_meter_passes(cycle.target, cycle.start, cycle.mean);
  meter.set(cycle);
}

}  // namespace explorer::ui
