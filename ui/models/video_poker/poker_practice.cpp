#include "ui/models/video_poker/poker_practice.hpp"

#include "core/video_poker/practice/hold_drill.hpp"

namespace explorer::ui {

PokerPractice::PokerPractice(TabModel& tab)
    : grading(tab.inputs(), "practice-grading",
              {{"perfect", Grading::perfect},
               {"strategy-value", Grading::strategy_value},
               {"card", Grading::card}}),
      drill(
          tab,
          [](const Request& request, const auto&) -> Result<practice::DrillPointer> {
            return std::make_shared<const video_poker::HoldDrill>(
                request.play.analysis, request.play.strategy_royal, request.card);
          },
          Start::when_watched),
      trainer(tab) {}

void PokerPractice::follow(Snapshot<Play>& play, PokerCardModel& card) {
  const bool is_by_card = grading.value() == Grading::card;
  if (drill.needs({}, {&play, is_by_card ? &card.played : static_cast<Work*>(&play)})) {
    Request request{*play.value()};
    if (grading.value() == Grading::perfect) request.play.strategy_royal = request.play.royal();
    if (is_by_card) request.card = {card.played.answer(), card.played.current()};
    drill.want(std::move(request));
  }
  trainer.follow(drill, drill.current());
}

}  // namespace explorer::ui
