#pragma once

#include "core/holdem/kinds/hand_kinds.hpp"
#include "ui/models/text_input.hpp"

namespace explorer::ui {

// A lock that is being made, at one decision.
class LockDraft {
 public:
  // It starts with the picked hand or else all, and with what they do now.
  LockDraft(holdem::Position position, holdem::Steps path, std::optional<holdem::HandClass> picked);

  const holdem::Position& position() const { return position_; }
  Inputs& inputs() { return inputs_; }
  TextInput& hands() { return hands_; }
  TextInput& share(std::size_t move) { return *shares_[move]; }  // In percent.

  bool has(holdem::HandClass hand) const;  // Any of its combos that are here.
  double combos() const;                   // Likewise.
  bool has_all() const;
  void choose_all();
  void choose(holdem::HandKind kind);
  // The first of a stroke says whether it adds or takes away. From all hands, it starts anew.
  void toggle(holdem::HandClass hand, bool starts_stroke);
  void always(std::size_t move);

  Result<holdem::Lock> lock() const;

 private:
  std::vector<holdem::HandPlay> chosen() const;
  void show_present_mix();

  holdem::Position position_;
  holdem::Steps path_;
  Inputs inputs_;
  Typed<holdem::Range> hands_;
  std::vector<std::unique_ptr<OptionalNumberInput>> shares_;
  bool is_mix_set_ = false;
  double stroke_weight_ = 1;
};

}  // namespace explorer::ui
