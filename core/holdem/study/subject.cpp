#include "core/holdem/study/subject.hpp"

#include <set>

#include "core/holdem/situations/flop_lines.hpp"

namespace explorer::holdem {

Subject subject_of(const StudyFlop& flop) {
  if (const auto settings = settings_of(flop)) return subject_of(*settings);
  return {
      .player = player_of(flop), .bettor = bettor_of(flop), .equity = Subject::Equity::in_report};
}

std::optional<std::string> Subject::whose(Measure measure) const {
  const std::optional<Player> owner = measure == Measure::average_bet ? bettor : player;
  return owner ? std::optional(seats[*owner]) : std::nullopt;
}

Message Subject::chip_unit() const {
  return is_in_big_blinds ? Message("unit", "bb") : Message("unit", "chips");
}

Subject subject_of(const StudySettings& settings) {
  using enum Subject::Equity;
  const Situation* example = example_behind(settings.spot);
  const bool is_called = is_called_in(settings.flop_moves(), settings.player);
  return {.player = settings.player,
          .bettor = settings.player,
          .seats = seat_names(settings.situation()),
          .equity = settings.equity_only ? against_range
                    : is_called          ? against_callers
                                         : in_line,
          // Only the ready-made stakes are known to count in big blinds.
          .is_in_big_blinds = example != nullptr && example->spot.pot == settings.spot.pot};
}

Subject subject_of(const Pool& pool, const FlopFilter& filter) {
  Subject all;
  std::set<std::string_view> seen;
  for (const StudyFlop* flop : pool.flops) {
    if (!seen.insert(flop->basis).second) continue;
    const Subject one = subject_of(*flop);
    if (seen.size() == 1) all = one;
    if (one.player != all.player) all.player.reset();
    if (one.bettor != all.bettor) all.bettor.reset();
    if (one.seats != all.seats) all.seats = Subject().seats;
    if (one.equity != all.equity) all.equity = Subject::Equity::mixed;
    all.is_in_big_blinds = all.is_in_big_blinds && one.is_in_big_blinds;
  }
  all.texture = filter.words();
  return all;
}

}  // namespace explorer::holdem
