#pragma once

#include "core/blackjack/practice/hand_drill.hpp"
#include "ui/models/blackjack/card_model.hpp"
#include "ui/models/practice_model.hpp"

namespace explorer::ui {

// Which of blackjack's drills is practised, and how.
class BlackjackPractice {
 public:
  enum class Kind : std::uint8_t { hands, counted_hands, counting };
  struct Request {
    Kind kind = Kind::hands;
    blackjack::Setup table;
    blackjack::HandDrillOptions options;
    blackjack::Ramp ramp{1};
    int run_length = 0;
    std::optional<blackjack::CountedTable> counted;
    // These follow from the rest.
    std::optional<blackjack::Analysis> analysis;
    blackjack::Strategy basic;
    std::shared_ptr<const blackjack::CountTable> counts;

    bool operator==(const Request& other) const {
      return kind == other.kind && table == other.table && options == other.options &&
             ramp == other.ramp && run_length == other.run_length && counted == other.counted;
    }
  };

  explicit BlackjackPractice(TabModel& tab);
  // `analysis` is null while `solved` is stale.
  void follow(Work& solved, const blackjack::Analysis* analysis, CardModel& card,
              CountingModel& counting);

  ChoiceInput<Kind> kind;
  ChoiceInput<blackjack::Grading> grading;
  Flag asks_insurance;
  ChoiceInput<int> run_length;
  NumberInput pace;  // In cards a second.

  Task<Request, practice::DrillPointer> drill;
  PracticeModel trainer;
};

}  // namespace explorer::ui
