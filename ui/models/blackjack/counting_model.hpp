#pragma once

#include "core/blackjack/counting/counting.hpp"
#include "ui/models/blackjack/table_inputs.hpp"
#include "ui/models/task.hpp"

namespace explorer::ui {

// What counting cards does to this table.
class CountingModel {
 public:
  struct Request {
    blackjack::Setup table;
    blackjack::Tags tags;

    bool operator==(const Request&) const = default;
  };
  using SystemChoice = ChoiceInput<std::optional<blackjack::Tags>>;  // None for the user's own.

  explicit CountingModel(TabModel& tab);
  void follow(const TableInputs& table, Work& analysis);

  int true_count() const { return true_count_; }
  void set_true_count(int count);
  const blackjack::CountPoint* point() const;  // The shoe at that count, if it can be played.

  SystemChoice system;
  Typed<blackjack::Tags> own_tags;
  Task<blackjack::Setup, blackjack::RemovalEffects> removal;
  Task<Request, blackjack::CountTable> counts;

 private:
  TabModel& tab_;
  int true_count_ = 0;
};

}  // namespace explorer::ui
