#pragma once

#include "core/holdem/study/study_settings.hpp"
#include "ui/models/turn/range_input.hpp"

namespace explorer::ui {

// All that a solve depends on but the board and the locks, and whose turns it measures.
class SituationInputs {
 public:
  SituationInputs(TabModel& tab, RangeInput& oop, RangeInput& ip);

  // Of the last good inputs.
  holdem::Situation value() const;
  holdem::SolveOptions options() const;
  holdem::Viewpoint viewpoint() const { return {followed.value(), whose.value()}; }

  // As part of another edit.
  void show(const holdem::Situation& situation);
  void show_study(const holdem::StudySettings& study, double accuracy);  // Its roles and line.
  void show_roles_of(const holdem::Situation& situation);  // Its seats, and who bets the flop.

  const std::map<holdem::SolveSetting, std::unique_ptr<Typed<std::string>>>& settings() const {
    return settings_;
  }
  TextInput& seat(holdem::Player player) { return player == holdem::kOop ? oop_seat_ : ip_seat_; }
  // Some count only with one way to play the flop, and none of those on a later street.
  bool counts(holdem::SolveSetting setting, bool is_on_flop) const;
  std::vector<const TextInput*> typed(bool is_on_flop) const;  // Those that count.
  // The first that cannot be read, or null.
  const TextInput* first_unread() const;

  ChoiceInput<holdem::FlopPlay> flop_play;
  Typed<holdem::Actions> flop_line;
  ValueInput<holdem::Actions> followed;  // Through a free flop.
  ChoiceInput<std::optional<holdem::Player>> whose;

 private:
  holdem::SolveSetup assigned() const;
  void follow(holdem::FlopPlay play);

  RangeInput& oop_;
  RangeInput& ip_;
  Typed<std::string> oop_seat_;
  Typed<std::string> ip_seat_;
  std::map<holdem::SolveSetting, std::unique_ptr<Typed<std::string>>> settings_;
};

}  // namespace explorer::ui
