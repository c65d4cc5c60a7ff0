#include "ui/models/turn/situation_inputs.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

// Text that core's `assign` takes for one setting.
auto setting_input(Inputs& inputs, SolveSetting setting) {
  const auto parse = [setting](const std::string& text) -> Result<std::string> {
    SolveSetup scratch;
    return assign(scratch, setting, text).map([&] { return text; });
  };
  const QString name =
      setting == SolveSetting::flop_bet ? "flop-bet-percent" : qt_text(kSolveSettings[setting]);
  return std::make_unique<Typed<std::string>>(inputs, name, parse,
                                              qt_text(setting_value({}, setting)));
}

Result<Actions> parse_forced_line(const std::string& text) {
  auto line = parse_actions(text);
  if (!line || !line->empty()) return line;
  return fail(Message("no-line", "Write the flop's moves, such as x,b33."));
}

}  // namespace

SituationInputs::SituationInputs(TabModel& tab, RangeInput& oop, RangeInput& ip)
    : flop_play(tab.inputs(), "flop-play", named_options(kFlopPlays.values())),
      flop_line(tab.inputs(), "flop-line", parse_forced_line, "x,b75"),
      followed(
          tab.inputs(), "followed-line", {},
          [](const QVariant& stored) { return parse_actions(stored.toString().toStdString()); },
          [](const Actions& line) { return qt_text(to_string(line)); }),
      whose(tab.inputs(), "figures-for", {{"bettor", std::nullopt}, {"oop", kOop}, {"ip", kIp}}),
      oop_(oop),
      ip_(ip),
      oop_seat_(tab.inputs(), "oop-seat", parse_seat),
      ip_seat_(tab.inputs(), "ip-seat", parse_seat) {
  for (const SolveSetting setting : kSolveSettings.values()) {
    if (setting != SolveSetting::max_iterations)
      settings_[setting] = setting_input(tab.inputs(), setting);
  }
  flop_play.on_edit([this] { follow(flop_play.value()); });
  // Another line is a question about its own bettor.
  followed.on_edit([this] { whose.show(std::nullopt); });
}

SolveSetup SituationInputs::assigned() const {
  SolveSetup setup{{.oop = oop_.range(), .ip = ip_.range()}};
  // An input keeps only a value that it has already assigned once.
  for (const auto& [setting, input] : settings_)
    std::ignore = assign(setup, setting, input->value());
  return setup;
}

Situation SituationInputs::value() const {
  Situation situation{
      {}, {{oop_seat_.value(), ip_seat_.value()}}, flop_play.value(), assigned().spot};
  if (situation.flop_play == FlopPlay::other_line) situation.spot.flop_line = flop_line.value();
  return situation;
}

SolveOptions SituationInputs::options() const { return assigned().options; }

void SituationInputs::show(const Situation& situation) {
  oop_.show(situation.spot.oop);
  ip_.show(situation.spot.ip);
  for (const Player player : kPlayers) seat(player).show(qt_text(situation.seats[player]));
  const SolveSetup setup{situation.spot};
  for (const SolveSetting setting : kSituationSettings)
    settings_.at(setting)->show(qt_text(setting_value(setup, setting)));
  flop_play.show(situation.flop_play);
  if (situation.flop_play == FlopPlay::other_line)
    flop_line.show(qt_text(to_string(situation.spot.flop_line)));
  followed.show({});
  follow(situation.flop_play);
}

void SituationInputs::show_roles_of(const Situation& situation) {
  for (const Player player : kPlayers) seat(player).show(qt_text(situation.seats[player]));
  if (flop_play.value() == FlopPlay::free) follow(situation.flop_play);
}

void SituationInputs::show_study(const StudySettings& study, double accuracy) {
  for (const Player player : kPlayers) seat(player).show(qt_text(study.seats[player]));
  if (study.flop_play == FlopPlay::free) followed.show(study.followed);
  whose.show(study.player);
  settings_.at(SolveSetting::accuracy)->show(typed_number(accuracy));
}

// Freeing the flop then goes on with a line like the forced one.
void SituationInputs::follow(FlopPlay play) {
  if (play != FlopPlay::free)
    followed.show(play == FlopPlay::ip_bets   ? parse_actions("x,b33").value()
                  : play == FlopPlay::checked ? parse_actions("x,x").value()
                                              : Actions());
  whose.show(std::nullopt);
}

bool SituationInputs::counts(SolveSetting setting, bool is_on_flop) const {
  const FlopPlay play = flop_play.value();
  if (setting == SolveSetting::flop_bet)
    return is_on_flop && (play == FlopPlay::oop_bets || play == FlopPlay::ip_bets);
  if (setting == SolveSetting::oop_flop_bets || setting == SolveSetting::ip_flop_bets)
    return is_on_flop && play == FlopPlay::free;
  return true;
}

std::vector<const TextInput*> SituationInputs::typed(bool is_on_flop) const {
  std::vector<const TextInput*> inputs{&oop_.text, &ip_.text};
  if (is_on_flop && flop_play.value() == FlopPlay::other_line) inputs.push_back(&flop_line);
  for (const auto& [setting, input] : settings_) {
    if (counts(setting, is_on_flop)) inputs.push_back(input.get());
  }
  return inputs;
}

const TextInput* SituationInputs::first_unread() const {
  std::vector<const TextInput*> inputs = typed(true);
  inputs.insert(inputs.end(), {&oop_seat_, &ip_seat_});
  const auto found = std::ranges::find_if_not(inputs, &TextInput::is_readable);
  return found == inputs.end() ? nullptr : *found;
}

}  // namespace explorer::ui
