#pragma once

#include "core/blackjack/strategy/own_cells.hpp"
#include "core/blackjack/strategy/strategy_value.hpp"
#include "ui/models/blackjack/counting_model.hpp"

namespace explorer::ui {

// The card that the user plays: basic strategy, the cells that they changed, and their indices.
class CardModel {
 public:
  struct Card {
    blackjack::Setup table;
    blackjack::Strategy strategy;
    blackjack::Strategy basic;

    int changed_cells() const;
    bool operator==(const Card&) const = default;
  };

  explicit CardModel(TabModel& tab, CountingModel& counting);
  // `basic` is of the shoe as it is now, and null until `analysis` has it.
  void follow(const TableInputs& table, Work& analysis, const blackjack::Strategy* basic);

  void set_play(blackjack::CardCell cell, blackjack::Play play);
  void open(const blackjack::Strategy& strategy);
  bool plays_own_indices() const;  // A file's, unless they are for other tags than the count's.
  void reset();                    // To basic strategy, with the best indices.

  // Indices are chosen for the ramp of that moment, so that a drag changes no card and starts no
  // simulation. This says whether today's ramp would choose others.
  bool would_choose_others() const { return would_choose_others_; }
  void choose_indices(int number);

  NumberInput indices;
  ValueInput<blackjack::Ramp> chosen_for;
  ValueInput<blackjack::OwnCells> own_cells;
  ValueInput<std::optional<blackjack::Strategy>> own_indices;  // A file's. Its cells are not read.

  Snapshot<Card> counted;  // For the shuffled shoe.
  // The same while the shoe is fresh. Else it is for the shoe as it is, and has no indices.
  Snapshot<Card> shown;
  bool shows_counted() const { return shows_counted_; }
  Snapshot<Card> plain;  // For the shoe as it is, with no indices. It waits for no counts.
  Task<Card, blackjack::StrategyValue> value;

 private:
  void follow_counts();

  CountingModel& counting_;
  bool shows_counted_ = false;
  bool would_choose_others_ = false;
};

}  // namespace explorer::ui
