#pragma once

#include "core/blackjack/exact/rule_effects.hpp"
#include "core/blackjack/exact/upcard_tables.hpp"
#include "ui/models/blackjack/betting_model.hpp"
#include "ui/models/blackjack/blackjack_practice.hpp"

namespace explorer::ui {

struct SolvedTable {
  blackjack::Analysis analysis;
  blackjack::StrategyGrid grid;
  blackjack::EdgeTable edge;
  blackjack::Strategy basic;
  blackjack::FlippedCells flipped;  // By the last change.
};

// The hand that the tab is about: the typed one, or a row of the grid.
struct HandInPlay {
  blackjack::Setup table;
  blackjack::Value upcard = blackjack::Value::ace;
  blackjack::Row row;
  std::optional<blackjack::Hand> typed;
  std::optional<blackjack::GridCell> play;  // None if the shoe cannot deal it.
  std::optional<double> insurance_ev;
  bool is_peeked = false;  // Its figures are for a dealer who has looked, and has no blackjack.

  blackjack::Hand cards() const { return typed.value_or(example_hand(row)); }
};

class BlackjackModel : public TabModel {
 public:
  using RuleEffects = std::map<blackjack::Setting, std::vector<blackjack::RuleEffect>>;

  enum class Published : std::uint8_t { dealer, hands, edge };
  enum class Explained : std::uint8_t { hit, double_down, actions };

  explicit BlackjackModel(JobRunner& runner);
  ~BlackjackModel() override;

  // The typed hand stays in its field, and is the one in play again at its next edit.
  void pick_row(blackjack::Row row);
  // Of the cards in play, as the mouse changes them. A place past the last adds a card.
  void change_card(int place, std::optional<blackjack::Value> value);
  // A question of the drills. One with a count borrows a shoe that has it.
  void show_asked(const blackjack::AskedHand& asked);

  TableInputs table;
  ChoiceInput<blackjack::Value> upcard;
  Typed<std::optional<blackjack::Hand>> hand;
  ChoiceInput<Explained> explained;  // Of the hand in play.
  ChoiceInput<Published> published;  // The table over all upcards that is shown.

  Task<blackjack::Setup, SolvedTable> solved;
  Task<blackjack::Setup, RuleEffects> effects;
  Snapshot<HandInPlay> in_play;
  CountingModel counting;
  CardModel card;
  BettingModel betting;
  BlackjackPractice practice;
  Work paper;  // All that a printed card has on it.

 protected:
  void follow_inputs() override;

 private:
  void follow_hand(const blackjack::Setup& setup, const SolvedTable& result);

  blackjack::Row row_{blackjack::Row::Kind::soft, 16};
  bool row_was_picked_last_ = false;
};

// A hand's cards as they are shown: aces first, and then from the highest.
std::vector<blackjack::Value> cards_of(const blackjack::Hand& hand);

}  // namespace explorer::ui
