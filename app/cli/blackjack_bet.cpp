#include <fmt/format.h>

#include "app/cli/count_options.hpp"
#include "core/blackjack/betting/bankroll.hpp"
#include "core/blackjack/simulation/simulation.hpp"

namespace explorer::cli {
namespace {

void put_estimate(Json& json, const std::string& key, std::optional<blackjack::Estimate> estimate) {
  json[key] = estimate ? Json(estimate->value) : Json();
  json[key + "_error"] = estimate ? Json(estimate->error) : Json();
}

Json outlook_json(const blackjack::Outlook& outlook) {
  using Winning = blackjack::Outlook::Winning;
  const auto if_winning = [&](blackjack::Estimate Winning::* figure) {
    return outlook.winning ? std::optional((*outlook.winning).*figure) : std::nullopt;
  };
  Json json{{"penetration", outlook.penetration}, {"wins", outlook.winning.has_value()}};
  put_estimate(json, "mean_win", outlook.mean_win);
  put_estimate(json, "sd", outlook.sd);
  put_estimate(json, "win_an_hour", outlook.win_an_hour);
  put_estimate(json, "sd_an_hour", outlook.sd_an_hour);
  put_estimate(json, "n0", if_winning(&Winning::n0));
  put_estimate(json, "score", if_winning(&Winning::score));
  put_estimate(json, "risk_of_ruin", outlook.risk_of_ruin);
  put_estimate(json, "unit_for_risk", if_winning(&Winning::unit_for_risk));
  put_estimate(json, "mean_bet", outlook.mean_bet);
  put_estimate(json, "share_played", outlook.share_played);
  put_estimate(json, "flat_mean", outlook.flat_mean);
  put_estimate(json, "flat_sd", outlook.flat_sd);
  return json;
}

Table bets_by_count(const std::vector<blackjack::CountRow>& rows, const blackjack::Ramp& ramp) {
  Table table{"By the count before the round; the first and last rows take in all beyond",
              {{"true_count"}, {"bet", 1}, {"frequency"}, {"edge"}, {"edge_error"}, {"sd", 4}}};
  for (const blackjack::CountRow& row : rows) {
    Json& json =
        table.rows.emplace_back(Json{{"true_count", row.count}, {"bet", ramp.bet(row.count)}});
    put_estimate(json, "frequency", row.frequency);
    put_estimate(json, "edge", row.edge);
    put_estimate(json, "sd", row.sd);
  }
  return table;
}

Table bets_by_penetration(const blackjack::Tallies& tallies, const blackjack::Ramp& ramp,
                          const blackjack::Stakes& stakes) {
  Table table{"With the same ramp and indices at other penetrations",
              {{"penetration"},
               {"win_an_hour", 3},
               {"win_an_hour_error", 3},
               {"score", 2},
               {"risk_of_ruin", 4}}};
  for (const auto& depth : tallies.depths)
    table.rows.push_back(outlook_json(outlook(depth, ramp, stakes)));
  return table;
}

Table bankroll_by_hours(const blackjack::Outlook& outlook, const blackjack::Stakes& stakes) {
  constexpr int kSteps = 5;
  Table table{"Percentiles of the bankroll, in money", {{"hours", 1}, {"ruined", 4}}};
  const auto key_of = [](double share) { return fmt::format("p{:.0f}", 100 * share); };
  for (const double share : blackjack::kFanShares) table.columns.push_back({key_of(share), 1});
  for (const blackjack::FanPoint& point : bankroll_fan(outlook, stakes, kSteps)) {
    Json& json = table.rows.emplace_back(Json{{"hours", point.hours}, {"ruined", point.ruined}});
    for (std::size_t at = 0; at < point.bankrolls.size(); ++at)
      json[key_of(blackjack::kFanShares[at])] = point.bankrolls[at];
  }
  return table;
}

Result<blackjack::Stakes> read_stakes(const Arguments& arguments) {
  using blackjack::Stakes;
  Stakes stakes;
  EXPLORER_TRY(stakes.unit, arguments.number("--unit", Stakes::kMoneyLimits, stakes.unit));
  EXPLORER_TRY(const double units,
               arguments.number("--bankroll", Stakes::kMoneyLimits, stakes.bankroll));
  stakes.bankroll = units * stakes.unit;
  EXPLORER_TRY(stakes.rounds_an_hour,
               arguments.number("--rounds-an-hour", Stakes::kPaceLimits, stakes.rounds_an_hour));
  EXPLORER_TRY(stakes.hours, arguments.number("--hours", Stakes::kHourLimits, stakes.hours));
  EXPLORER_TRY(const double risk,
               arguments.number("--risk", Stakes::kRiskPercentLimits, 100 * stakes.wanted_risk));
  stakes.wanted_risk = risk / 100;
  return stakes;
}

Result<blackjack::Tallies> simulate_card(const Arguments& arguments, const blackjack::Ramp& ramp) {
  using blackjack::Simulation;
  constexpr double kRoundsAStep = 5e7;
  EXPLORER_TRY(const double rounds,
               arguments.number("--rounds", Simulation::kRoundLimits, Simulation::kUsualRounds));
  EXPLORER_TRY(const double seed,
               arguments.number("--seed", Simulation::kSeedLimits, Simulation::kUsualSeed));
  EXPLORER_TRY(const auto table, read_counted_table(arguments));
  EXPLORER_CHECK(Simulation::check(table));
  EXPLORER_TRY(const auto strategy, read_card(arguments, table, ramp));
  Simulation simulation(table, player_of(strategy), static_cast<std::uint64_t>(seed));
  for (double played = 0; played < rounds;) {
    arguments.show_progress(fmt::format("{:.0f}% of the rounds played", 100 * played / rounds));
    played = std::min(rounds, played + kRoundsAStep);
    simulation.play_to(static_cast<std::int64_t>(played));
  }
  arguments.show_progress({});
  return simulation.tallies();
}

Result<Output> run_bet(const Arguments& arguments) {
  using namespace blackjack;
  if (arguments.has("--ramp") && arguments.has("--spread"))
    return fail("--spread", Message::verbatim("Give --ramp or --spread, not both."));
  EXPLORER_TRY(const int spread, arguments.integer("--spread", 1, Ramp::kMostBet, 1));
  EXPLORER_TRY(const std::optional<int> sit_out, read_sit_out(arguments));
  EXPLORER_TRY(std::optional<Ramp> ramp, read_ramp(arguments));
  EXPLORER_TRY(const Stakes stakes, read_stakes(arguments));
  EXPLORER_TRY(const Tallies tallies, simulate_card(arguments, *ramp));

  const std::vector<CountRow> rows = count_rows(tallies);
  if (arguments.has("--spread")) ramp = best_ramp(rows, spread, sit_out);
  const Ramp played = ramp.value_or(Ramp().sitting_out_below(sit_out));
  const Outlook figures = outlook(tallies.played(), played, stakes);
  Output output{{{"ramp", ramp ? Json(to_string(*ramp)) : Json()},

                 {"rounds", figures.rounds}}};
  output.json.update(count_json(tallies.table));
  output.json.update(outlook_json(figures));
  output.add("by_true_count", bets_by_count(rows, played));
  output.add("by_penetration", bets_by_penetration(tallies, played, stakes));
  output.add("bankroll_fan", bankroll_by_hours(figures, stakes));

  const auto warn = [&](const std::string& text) {
    output.warnings.push_back(Message::verbatim(text));
  };
  if (!ramp) {
    warn(fmt::format(
        "This game loses with every ramp of 1 to {} units. The figures are for a flat bet.",
        spread));
  } else if (figures.mean_bet.value == 0) {
    warn("No round reached a count at which this ramp bets.");
  } else if (!figures.winning) {
    warn("This game loses in the rounds played, so it has no N0 or SCORE.");
  }
  if (figures.is_too_close())
    warn("The win is within two errors of zero, so its sign is in doubt. Play more --rounds.");
  return output;
}

}  // namespace

Command blackjack_bet() {
  return {"blackjack-bet", "What a counter wins and risks with a bet ramp, by simulation",
          count_options() + card_options() +
              Options{{"--spread", "UNITS", "Find the best ramp from 1 to this many units"},
                      {"--bankroll", "UNITS", "(1000)"},
                      {"--unit", "MONEY", "What one unit is worth (1)"},
                      {"--rounds-an-hour", "N", "Those sat out too (100)"},
                      {"--hours", "N", "How far the bankroll is followed (500)"},
                      {"--risk", "PERCENT", "The risk of ruin that unit_for_risk allows (5)"},
                      {"--rounds", "N", "Play whole shoes until there are this many (100,000,000)"},
                      {"--seed", "N", "(1)"}},
          run_bet};
}

}  // namespace explorer::cli
