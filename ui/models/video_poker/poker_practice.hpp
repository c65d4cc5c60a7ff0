#pragma once

#include "ui/models/practice_model.hpp"
#include "ui/models/video_poker/card_model.hpp"

namespace explorer::ui {

// What video poker's holds are graded by.
class PokerPractice {
 public:
  enum class Grading : std::uint8_t { perfect, strategy_value, card };
  struct Request {
    Play play;  // With the strategy value that grades.
    std::shared_ptr<const video_poker::StrategyCard> card;

    bool operator==(const Request&) const = default;
  };

  explicit PokerPractice(TabModel& tab);
  void follow(Snapshot<Play>& play, PokerCardModel& card);

  ChoiceInput<Grading> grading;
  Task<Request, practice::DrillPointer> drill;
  PracticeModel trainer;
};

}  // namespace explorer::ui
