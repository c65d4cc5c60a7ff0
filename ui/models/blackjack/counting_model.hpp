#pragma once

#include "core/blackjack/counting/count_table.hpp"
#include "ui/models/blackjack/table_inputs.hpp"
#include "ui/models/task.hpp"

namespace explorer::ui {

// How the user counts and bets, and what counting cards does to this table.
class CountingModel {
 public:
  using SystemChoice = ChoiceInput<std::optional<blackjack::Tags>>;  // None for the user's own.

  // The indices in the order to learn them, for the ramp as it is.
  struct Ranking {
    std::shared_ptr<const blackjack::CountTable> counts;
    blackjack::Ramp ramp;
    std::vector<blackjack::RankedIndex> indices;
  };

  explicit CountingModel(TabModel& tab);
  void follow(const TableInputs& table, Work& analysis);

  blackjack::Tags tags() const { return system.value().value_or(own_tags.value()); }
  void count_by(const blackjack::Tags& wanted);

  blackjack::Ramp played_ramp() const;  // With the sitting out.
  std::optional<int> sit_out() const;
  std::vector<const TextInput*> ramp_inputs() const { return {&ramp, &sit_out_below}; }
  void set_bet(int count, double bet, blackjack::CountRange shown);

  int count() const { return count_; }
  void set_count(int count);
  const blackjack::CountPoint* point() const;  // The nearest to that count.

  SystemChoice system;
  Typed<blackjack::Tags> own_tags;
  Typed<blackjack::Penetration> penetration;
  Typed<blackjack::Ramp> ramp;
  OptionalNumberInput sit_out_below;

  Task<blackjack::Setup, blackjack::RemovalEffects> removal;
  Task<blackjack::CountedTable, blackjack::CountTable> counts;
  Snapshot<Ranking> ranking;

 private:
  TabModel& tab_;
  int count_ = 0;
};

}  // namespace explorer::ui
