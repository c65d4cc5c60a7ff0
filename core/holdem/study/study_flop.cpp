#include "core/holdem/study/study_flop.hpp"

#include <cmath>
#include <map>

#include "core/holdem/study/basis.hpp"

namespace explorer::holdem {

bool is_equity_only(const StudyFlop& flop) { return flop.source == "equity"; }

Player player_of(const StudyFlop& flop) {
  return parse_player(basis_value(flop.basis, "player")).value_or(kOop);
}

Player bettor_of(const StudyFlop& flop) {
  return flop.source == "solver" || is_equity_only(flop)
             ? player_of(flop)
             : next_to_act(basis_value(flop.basis, "turn-moves"));
}

std::optional<StudySettings> settings_of(const StudyFlop& flop) {
  Result<StudySettings> settings = StudySettings::parse(flop.basis);
  if (!settings) return std::nullopt;
  settings->seats = flop.seats;
  return *settings;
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

std::vector<const StudyFlop*> pointers_to(const std::vector<StudyFlop>& flops) {
  std::vector<const StudyFlop*> pointers(flops.size());
  std::ranges::transform(flops, pointers.begin(), [](const StudyFlop& flop) { return &flop; });
  return pointers;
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
  return Message("flop-conflict", "The flop %1 is there already, with other values.")
      .with(to_string(flop));
}

bool is_conflict(const Error& error) { return error.cause.code() == "flop-conflict"; }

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
