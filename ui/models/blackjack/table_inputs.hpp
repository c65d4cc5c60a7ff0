#pragma once

#include <memory>

#include "core/blackjack/setup.hpp"
#include "ui/models/text_input.hpp"

namespace explorer::ui {

// The rules and the shoe: everything that an analysis depends on.
class TableInputs : public QObject {
 public:
  explicit TableInputs(Inputs& inputs);

  blackjack::Setup setup() const;
  blackjack::Setup shuffled_setup() const { return {setup().rules, shuffled_.value()}; }
  // What a counter plays from. A shoe that was typed in has no decks behind it but its own.
  blackjack::Setup counted_setup() const {
    return shuffled_.value().infinite ? setup() : shuffled_setup();
  }
  std::vector<const TextInput*> typed_inputs() const;

  const blackjack::Preset* preset() const;  // The one that the shuffled table is, if any.
  void load(const blackjack::Setup& table);
  // The value must be one that `with_setting` takes.
  void set_rule(blackjack::Setting setting, const std::string& value);

  Typed<blackjack::Setup>& payout() { return payout_; }
  NumberInput& count_of(blackjack::Value card) { return *counts_[card]; }

  void edit_shoe(const blackjack::Shoe& shoe);
  void reshuffle() { edit_shoe(shuffled_.value()); }
  bool can_take_back() const { return !earlier_shoes_.empty(); }
  void take_back();  // The last change to the shoe.
  // Meanwhile the user's own is put by, in the workspace too. Any edit makes this one theirs.
  void borrow_shoe(const blackjack::Shoe& shoe);
  void return_borrowed_shoe();

 private:
  // One of the rules that have only a few values.
  class RuleInput;

  void change_shoe(const blackjack::Shoe& shoe, const std::optional<blackjack::Shoe>& put_by = {});
  void show_shoe(const blackjack::Shoe& shoe);

  Inputs& inputs_;
  blackjack::Rules rules_;
  std::vector<std::unique_ptr<Input>> rule_inputs_;
  Typed<blackjack::Setup> payout_;
  ValueInput<blackjack::Shoe> shuffled_;
  ValueInput<blackjack::Shoe> shoe_;
  ValueInput<std::optional<blackjack::Shoe>> put_by_;
  blackjack::PerValue<std::unique_ptr<NumberInput>> counts_;
  std::vector<blackjack::Shoe> earlier_shoes_;
};

}  // namespace explorer::ui
