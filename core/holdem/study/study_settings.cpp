#include "core/holdem/study/study_settings.hpp"

#include <map>

#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/game/matchup.hpp"
#include "core/holdem/game/outline.hpp"
#include "core/holdem/situations/flop_lines.hpp"

namespace explorer::holdem {
namespace {

// Those of the default line, which come first. The order is part of the study format.
constexpr std::array kStoredSettings{
    SolveSetting::pot,           SolveSetting::stack,        SolveSetting::flop_bet,
    SolveSetting::oop_turn_bets, SolveSetting::ip_turn_bets, SolveSetting::oop_river_bets,
    SolveSetting::ip_river_bets, SolveSetting::raises,       SolveSetting::accuracy};
// A flop bet that follows the flop, without the wheel and with it.
constexpr Names<bool, 2> kFlopBetRules{{"rule-without-wheel", "rule"}};

// The betting is the same on every flop, but for the size of a bet that follows the flop.
Flop any_flop() { return {Card(0), Card(1), Card(2)}; }

std::string game_lines(const StudySettings& settings) {
  SolveSetup setup{settings.spot, {.accuracy = settings.accuracy}};
  setup.spot.sizing = in_order(settings.spot.sizing);
  std::string lines;
  const auto add = [&](SolveSetting setting) {
    const bool is_by_rule = setting == SolveSetting::flop_bet && !setup.spot.flop_bet_percent;
    lines += '\n' + kSolveSettings[setting] + '=' +
             (is_by_rule ? kFlopBetRules[setup.spot.wheel] : setting_value(setup, setting));
  };
  const FlopPlay play = settings.flop_play;
  for (const SolveSetting setting : kStoredSettings) {
    if (setting != SolveSetting::flop_bet || play == FlopPlay::oop_bets ||
        play == FlopPlay::ip_bets)
      add(setting);
  }
  if (play != FlopPlay::oop_bets) lines += "\nflop-play=" + to_string(play);
  if (play == FlopPlay::other_line) lines += "\nflop-line=" + to_string(setup.spot.flop_line);
  if (play == FlopPlay::free) {
    add(SolveSetting::oop_flop_bets);
    add(SolveSetting::ip_flop_bets);
    lines += "\nfollow=" + to_string(settings.followed);
  }
  if (setup.spot.rake.is_taken()) add(SolveSetting::rake);
  if (setup.spot.rake.is_taken() && setup.spot.rake.cap) add(SolveSetting::rake_cap);
  return lines;
}

using SettingLines = std::map<std::string, std::string>;

SettingLines lines_by_name(std::string_view text) {
  SettingLines values;
  for (const std::string_view line : split(text, "\n"))
    values[std::string(line.substr(0, line.find('=')))] = line.substr(line.find('=') + 1);
  return values;
}

Result<void> read_setting_line(StudySettings& settings, const std::string& name,
                               const std::string& value) {
  const auto into = [](auto& member) { return [&member](const auto& read) { member = read; }; };
  if (name == "source")
    return Names<bool, 2>{{"solver", "equity"}}.parse(value).map(into(settings.equity_only));
  if (name == "oop") return parse_range(value).map(into(settings.spot.oop));
  if (name == "ip") return parse_range(value).map(into(settings.spot.ip));
  if (name == "player") return parse_player(value).map(into(settings.player));
  if (name == "flop-play") return kFlopPlays.parse(value).map(into(settings.flop_play));
  if (name == "flop-line") return parse_actions(value).map(into(settings.spot.flop_line));
  if (name == "follow") return parse_actions(value).map(into(settings.followed));
  if (name == "flop-bet" && value.starts_with("rule"))
    return kFlopBetRules.parse(value).map(into(settings.spot.wheel));
  EXPLORER_TRY(const SolveSetting setting, kSolveSettings.parse(name));
  SolveSetup setup{settings.spot, {.accuracy = settings.accuracy}};
  return assign(setup, setting, value).map([&] {
    settings.spot = setup.spot;
    settings.accuracy = setup.options.accuracy;
  });
}

}  // namespace

StudySettings StudySettings::of(const Situation& situation, bool wheel, const Viewpoint& viewpoint,
                                double accuracy, bool equity_only) {
  // One game can be put in several ways, such as b35 for OOP's bet of 35%.
  const Situation plain =
      situation.flop_play == FlopPlay::other_line ? situation_of(situation.spot) : situation;
  StudySettings settings{equity_only, plain.spot, accuracy, plain.flop_play};
  settings.spot.wheel = wheel;
  settings.seats = situation.seats;
  const Spot spot = settings.spot_on(any_flop());
  if (spot.free_flop) settings.followed = holdem::flop_moves(spot, viewpoint);
  settings.player = measured_player(spot, viewpoint);
  return settings;
}

Spot StudySettings::spot_on(const Flop& flop) const {
  return spot_of(situation(), {flop.cards().begin(), flop.cards().end()}, spot.wheel);
}

Actions StudySettings::flop_moves() const {
  return holdem::flop_moves(spot_on(any_flop()), viewpoint());
}

std::string StudySettings::text() const {
  return std::string(equity_only ? "source=equity" : "source=solver") +
         "\noop=" + to_string(spot.oop) + "\nip=" + to_string(spot.ip) +
         (equity_only ? "" : game_lines(*this)) + (player == kOop ? "" : "\nplayer=ip");
}

Result<StudySettings> StudySettings::parse(std::string_view text) {
  const SettingLines lines = lines_by_name(text);
  StudySettings settings;
  for (const auto& [name, value] : lines) {
    EXPLORER_CHECK(read_setting_line(settings, name, value));
  }
  // A default must not stand in for a line that was lost.
  const auto name = &SettingLines::value_type::first;
  if (!std::ranges::equal(lines, lines_by_name(settings.text()), {}, name, name) ||
      (settings.flop_play == FlopPlay::free && settings.followed.empty()))
    return fail(Message("bad-settings", "its settings cannot be read"));
  return settings;
}

Result<void> validate(const StudySettings& settings) {
  if (!settings.equity_only) {
    EXPLORER_CHECK(line_to_turn(settings.spot_on(any_flop()), settings.viewpoint()));
  }
  return without_value(Matchup::make({}, settings.spot.oop, settings.spot.ip));
}

}  // namespace explorer::holdem
