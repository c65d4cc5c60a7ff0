#include "core/holdem/study/study_flop.hpp"

#include <cmath>
#include <map>

#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/solver/settings.hpp"
#include "core/holdem/solver/solver.hpp"
#include "core/holdem/study/basis.hpp"

namespace explorer::holdem {
namespace {

// Those that change a result. The order is part of the study format.
constexpr std::array kStoredSettings{
    SolveSetting::pot,           SolveSetting::stack,        SolveSetting::flop_bet,
    SolveSetting::oop_turn_bets, SolveSetting::ip_turn_bets, SolveSetting::oop_river_bets,
    SolveSetting::ip_river_bets, SolveSetting::raises,       SolveSetting::accuracy};
// A flop bet that follows the flop, without the wheel and with it.
constexpr Names<bool, 2> kFlopBetRules{{"rule-without-wheel", "rule"}};

}  // namespace

std::string StudySettings::text() const {
  const std::string ranges = "\noop=" + to_string(spot.oop) + "\nip=" + to_string(spot.ip);
  if (equity_only) return "source=equity" + ranges;
  SolveSetup setup{spot, {.accuracy = accuracy}};
  BetSizing& sizing = setup.spot.sizing;
  for (auto* sizes : {&sizing.oop_turn, &sizing.ip_turn, &sizing.oop_river, &sizing.ip_river})
    std::ranges::sort(*sizes);
  std::string lines = "source=solver" + ranges;
  for (const SolveSetting setting : kStoredSettings) {
    const bool is_by_rule = setting == SolveSetting::flop_bet && !spot.flop_bet_percent;
    lines += '\n' + kSolveSettings[setting] + '=' +
             (is_by_rule ? kFlopBetRules[spot.wheel] : setting_value(setup, setting));
  }
  return lines;
}

Result<StudySettings> StudySettings::parse(std::string_view text) {
  std::map<std::string_view, std::string_view> values;
  for (const std::string_view line : split(text, "\n"))
    values[line.substr(0, line.find('='))] = line.substr(line.find('=') + 1);
  StudySettings settings{.equity_only = values["source"] == "equity"};
  // An empty list of sizes is a setting, so a lost line would pass for one.
  const auto unreadable = fail(Message("bad-settings", "its settings cannot be read"));
  const std::size_t line_count = split(settings.text(), "\n").size();
  if (values.size() != line_count || (!settings.equity_only && values["source"] != "solver"))
    return unreadable;
  Spot& spot = settings.spot;
  EXPLORER_TRY(spot.oop, parse_range(values["oop"]));
  EXPLORER_TRY(spot.ip, parse_range(values["ip"]));
  if (settings.equity_only) return settings;
  SolveSetup setup{spot};
  for (const SolveSetting setting : kStoredSettings) {
    const std::string name = kSolveSettings[setting];
    if (!values.contains(name)) return unreadable;
    if (const auto wheel = kFlopBetRules.parse(values[name]);
        wheel && setting == SolveSetting::flop_bet) {
      setup.spot.wheel = *wheel;
    } else {
      EXPLORER_CHECK(assign(setup, setting, values[name]));
    }
  }
  return StudySettings{.spot = setup.spot, .accuracy = setup.options.accuracy};
}

bool is_equity_only(const StudyFlop& flop) { return flop.source == "equity"; }

Player player_of(const StudyFlop& flop) {
  return parse_player(basis_value(flop.basis, "player")).value_or(kOop);
}

Player bettor_of(const StudyFlop& flop) {
  return next_to_act(basis_value(flop.basis, "turn-moves"));
}

std::vector<StudyFlop> flops_of(const Report& report, Player player) {
  std::vector<StudyFlop> flops;
  for (std::size_t index = 0; index < report.flops.size(); ++index) {
    const TurnTable& table = report.flops[index];
    const FlopOrigin& origin = report.origins[index];
    flops.push_back({table, 1, to_string(origin.format), basis_of(table, origin, player)});
  }
  return flops;
}

bool same_rows(const TurnTable& a, const TurnTable& b) {
  const auto close = [](std::optional<double> x, std::optional<double> y) {
    return x && y ? std::abs(*x - *y) <= 1e-9 * (1 + std::abs(*x)) : x == y;
  };
  return std::ranges::equal(a.rows, b.rows, [&](const TurnRow& x, const TurnRow& y) {
    return x.card == y.card && std::ranges::equal(x.value, y.value, close);
  });
}

Message conflicting_rows(const Flop& flop) {
  return Message(
             "flop-conflict",
             "The flop %1 is there already, with other values. Keep the two in separate studies.")
      .with(to_string(flop));
}

Result<void> pool_flops(std::vector<StudyFlop>& pool, const std::vector<StudyFlop>& more,
                        std::vector<Message>& notes) {
  std::map<Flop, std::size_t> places;
  for (std::size_t place = 0; place < pool.size(); ++place)
    places.emplace(pool[place].table.flop, place);
  int repeats = 0;
  for (const StudyFlop& flop : more) {
    const auto [place, is_new] = places.emplace(flop.table.flop, pool.size());
    if (is_new) {
      pool.push_back(flop);
    } else if (same_rows(pool[place->second].table, flop.table)) {
      ++repeats;
    } else {
      return fail(conflicting_rows(flop.table.flop));
    }
  }
  if (repeats > 0)
    notes.push_back(Message("repeated-flops", "Flops given twice count once: %1.").with(repeats));
  return {};
}

}  // namespace explorer::holdem
