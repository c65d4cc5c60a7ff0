#include "ui/models/video_poker/bankroll_model.hpp"

#include "core/common/try.hpp"
#include "core/video_poker/risk/meter.hpp"

namespace explorer::ui {
namespace {

using namespace video_poker;

Result<BankrollModel::Risks> assess_trip(const BankrollModel::Trip& trip, std::stop_token stop) {
  constexpr int kBins = 100;
  EXPLORER_TRY(
      const RiskComparison both,
      compare_risks(trip.play.analysis, trip.play.strategy_royal, trip.stakes, trip.session, stop));
  return BankrollModel::Risks{both, bin_bankrolls(both, kBins, Sessions::solvent)};
}

int whole(const NumberInput& input) { return static_cast<int>(input.value()); }

}  // namespace

BankrollModel::BankrollModel(TabModel& tab)
    : bankroll(tab.inputs(), "bankroll", {1, Session::kMostBankroll, true}, 3000),
      hands(tab.inputs(), "session-hands", {1, Session::kMostHands, true}, 4000),
      doubles(tab.inputs(), "doubles", Stakes::kDoublesLimits, 0),
      kept_above(tab.inputs(), "kept-above", {0, Game::kMostRoyal}),
      ruin_risk(tab.inputs(), "ruin-risk", Ruin::kRiskPercent, 5),
      chart(tab.inputs(), "bankroll-chart",
            {{"final-bankroll", Chart::final_bankroll},
             {"waiting", Chart::waiting},
             {"tournament", Chart::tournament}}),
      hours(tab.inputs(), "hours", {0, 1e6}, 100),
      target(tab.inputs(), "target", Tournament::kTargetLimits, 6000),
      free_bets(tab.inputs(), "free-bets"),
      meter_start(tab.inputs(), "meter-start", {0, Game::kMostRoyal}),
      meter_mean(tab.inputs(), "meter-mean", {0, Game::kMostRoyal}),
      meter_target(tab.inputs(), "meter-target", {0, Game::kMostRoyal}, 8500),
      risks(
          tab, [](const Trip& trip, const auto& run) { return assess_trip(trip, run.stop); },
          Start::when_watched),
      royals(
          tab,
          [](const std::pair<Play, int>& asked, const auto&) {
            return royals_a_round(asked.first.analysis, asked.first.strategy_royal, asked.second);
          },
          Start::when_watched),
      tournament(
          tab,
          [](const Contest& asked, const auto& run) {
            return search_tournament(asked.play.analysis, asked.play.strategy_royal, asked.stakes,
                                     asked.tournament, run.stop);
          },
          Start::when_watched) {}

Stakes BankrollModel::with_doubles(Stakes stakes) const {
  stakes.doubles = whole(doubles);
  if (stakes.doubles > 0) stakes.kept_above = kept_above.value();
  return stakes;
}

void BankrollModel::follow(Snapshot<Play>& play, MoneyModel& money) {
  const std::optional<Play>& now = play.value();
  const Stakes stakes = with_doubles(money.stakes());
  if (now) {
    const int bet = now->game().bet * stakes.play;
    bankroll.object(bankroll.value() >= bet
                        ? std::nullopt
                        : std::optional(Message("bankroll-too-small",
                                                "One deal takes %1 coins, which is more than this.")
                                            .with(bet)));
  }
  if (risks.needs(
          {&bankroll, &hands, &doubles, &kept_above, &money.hands_at_once, &money.cash_back},
          {&play}))
    risks.want({*now, stakes, {whole(bankroll), whole(hands)}});
  if (wanted_ruin.needs({&ruin_risk}, {&money.account})) wanted_ruin.set(ruin_risk.value() / 100);
  if (royals.needs({&money.hands_at_once}, {&play})) royals.want({*now, stakes.play});
  if (wait.needs({&hours}, {&money.account, &royals}))
    wait.set({*money.account.value(), *royals.current(), hours.value()});
  if (chart.value() == Chart::tournament) follow_tournament(play);
  const std::array<Work*, 3> by_chart{&risks, &wait, &tournament};
  charted.needs({}, {by_chart.at(static_cast<std::size_t>(chart.value()))});
  follow_meter(play);
}

void BankrollModel::follow_tournament(Snapshot<Play>& play) {
  Tournament rules{whole(target), whole(hands)};
  std::vector<const TextInput*> typed{&target, &hands, &doubles, &kept_above};
  if (!free_bets.value()) {
    rules.bankroll = whole(bankroll);
    typed.push_back(&bankroll);
  }
  target.object_unless(check_target(rules));
  if (tournament.needs(typed, {&play})) tournament.want({*play.value(), with_doubles({}), rules});
}

void BankrollModel::follow_meter(Snapshot<Play>& play) {
  if (!meter.needs({&meter_start, &meter_mean, &meter_target}, {&play})) return;
  const Play& now = *play.value();
  Meter cycle{meter_start.value().value_or(usual_meter_start(now.game())),
              meter_mean.value().value_or(now.royal()), meter_target.value()};
  if (cycle.mean > cycle.start)
    cycle.chance = chance_meter_passes(cycle.target, cycle.start, cycle.mean);
  meter.set(cycle);
}

}  // namespace explorer::ui
