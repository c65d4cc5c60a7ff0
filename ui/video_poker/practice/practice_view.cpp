#include "ui/video_poker/practice/practice_view.hpp"

#include "ui/page/bindings.hpp"
#include "ui/video_poker/practice/hold_stage.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {

PokerPracticeView::PokerPracticeView(VideoPokerModel& model, std::function<void()> show_hand)
    : PracticeView(model.practice.trainer, "video-poker"), model_(model) {
  using Grading = PokerPractice::Grading;
  QWidget* grading = option(
      choice_for(model.practice.grading,
                 labels<Grading>({{Grading::perfect, tr("Grade by perfect play")},
                                  {Grading::strategy_value, tr("Grade by my strategy value")},
                                  {Grading::card, tr("Grade by my card")}})),
      tr("Grading"),
      tr("Your card is the one in the Strategy card view. Costs are against perfect play at this "
         "meter, whatever you are graded by."));
  arrange_practice(row_of({grading}), nullptr, {new HoldStage(model, std::move(show_hand))});
  for (Work* work :
       std::initializer_list<Work*>{&model.practice.drill, &model.card.lengths, &model.card.played})
    watch_too(*work);
}

QString PokerPracticeView::subject() const {
  return PokerWords::play(model_.practice.drill.answer()->request.play);
}

}  // namespace explorer::ui
