#include "core/holdem/study/study_flop.hpp"

#include <cmath>
#include <map>

#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/solver/solver.hpp"
#include "core/holdem/study/basis.hpp"

namespace explorer::holdem {
namespace {

std::string sizes_text(std::vector<double> sizes) {
  std::ranges::sort(sizes);
  return format_numbers(sizes);
}

}  // namespace

std::string StudySettings::text() const {
  const std::string ranges = "\noop=" + to_string(spot.oop) + "\nip=" + to_string(spot.ip);
  if (equity_only) return "source=equity" + ranges;
  const std::string flop_bet = spot.flop_bet_percent ? format_number(*spot.flop_bet_percent)
                               : spot.wheel          ? "rule"
                                                     : "rule-without-wheel";
  return "source=solver" + ranges + "\npot=" + format_number(spot.pot) +
         "\nstack=" + format_number(spot.stack) + "\nflop-bet=" + flop_bet +
         "\noop-turn-bets=" + sizes_text(spot.sizing.oop_turn) +
         "\nip-turn-bets=" + sizes_text(spot.sizing.ip_turn) +
         "\noop-river-bets=" + sizes_text(spot.sizing.oop_river) +
         "\nip-river-bets=" + sizes_text(spot.sizing.ip_river) +
         "\nraises=" + to_string(spot.sizing.raises) + "\naccuracy=" + format_number(accuracy);
}

Result<StudySettings> StudySettings::parse(std::string_view text) {
  std::map<std::string_view, std::string_view> values;
  for (const std::string_view line : split(text, "\n"))
    values[line.substr(0, line.find('='))] = line.substr(line.find('=') + 1);
  StudySettings settings{.equity_only = values["source"] == "equity"};
  // An empty list of sizes is a setting, so a lost line would pass for one.
  const std::size_t line_count = split(settings.text(), "\n").size();
  if (values.size() != line_count || (!settings.equity_only && values["source"] != "solver"))
    return fail(Message("bad-settings", "its settings cannot be read"));
  Spot& spot = settings.spot;
  EXPLORER_TRY(spot.oop, parse_range(values["oop"]));
  EXPLORER_TRY(spot.ip, parse_range(values["ip"]));
  if (settings.equity_only) return settings;
  EXPLORER_TRY(spot.pot, parse_number(values["pot"], kChipLimits));
  EXPLORER_TRY(spot.stack, parse_number(values["stack"], kChipLimits));
  spot.wheel = values["flop-bet"] != "rule-without-wheel";
  if (!values["flop-bet"].starts_with("rule")) {
    EXPLORER_TRY(spot.flop_bet_percent, parse_number(values["flop-bet"], kBetPercentLimits));
  }
  EXPLORER_TRY(spot.sizing.oop_turn, parse_bet_percents(values["oop-turn-bets"]));
  EXPLORER_TRY(spot.sizing.ip_turn, parse_bet_percents(values["ip-turn-bets"]));
  EXPLORER_TRY(spot.sizing.oop_river, parse_bet_percents(values["oop-river-bets"]));
  EXPLORER_TRY(spot.sizing.ip_river, parse_bet_percents(values["ip-river-bets"]));
  EXPLORER_TRY(spot.sizing.raises, parse_raises(values["raises"]));
  EXPLORER_TRY(settings.accuracy, parse_number(values["accuracy"], SolveOptions::kAccuracyLimits));
  return settings;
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
