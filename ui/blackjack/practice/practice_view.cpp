#include "ui/blackjack/practice/practice_view.hpp"

#include "ui/blackjack/count_words.hpp"
#include "ui/blackjack/counted_view.hpp"
#include "ui/blackjack/practice/count_stage.hpp"
#include "ui/blackjack/practice/hand_stage.hpp"
#include "ui/blackjack/words.hpp"
#include "ui/page/bindings.hpp"

namespace explorer::ui {

using namespace blackjack;

BlackjackPracticeView::BlackjackPracticeView(BlackjackModel& model, std::function<void()> show_grid,
                                             std::function<void()> show_counting)
    : PracticeView(model.practice.trainer, "blackjack"), model_(model) {
  using Kind = BlackjackPractice::Kind;
  BlackjackPractice& practice = model.practice;
  QWidget* kind = option(
      choice_for(practice.kind, labels<Kind>({{Kind::hands, tr("Hands")},
                                              {Kind::counted_hands, tr("Hands with a count")},
                                              {Kind::counting, tr("Counting")}})),
      tr("Drill"), tr("The count, the indices and the ramp are those of this tab."));
  QCheckBox* insurance = box_for(practice.asks_insurance, tr("Insurance"),
                                 tr("Against an ace, also ask whether to insure."));
  insurance->setFocusPolicy(Qt::TabFocus);
  hand_options_ = holder_of(row_of(
      {option(choice_for(practice.grading,
                         labels<Grading>({{Grading::card, tr("Grade by my card")},
                                          {Grading::perfect, tr("Grade by perfect play")}})),
              tr("Grading"),
              tr("Your card is the one in the Strategy card view. Perfect play also heeds which "
                 "cards make the total. Costs are against perfect play either way.")),
       insurance}));
  counting_options_ = holder_of(row_of(
      {option(choice_for(practice.run_length, [](int cards) { return tr("%1 cards").arg(cards); }),
              tr("Cards in a run"), tr("How many go by before you answer.")),
       labelled_field(practice.pace, tr("Cards a second"), 44)}));
  QWidget* stakes =
      holder_of(row_of({stake_field(model.betting.unit, tr("Unit"),
                                    tr("In your money. With no count, you bet one unit.")),
                        stake_field(model.betting.rounds_an_hour, tr("Rounds an hour"), {})}));
  arrange_practice(row_of({kind, hand_options_, counting_options_}), stakes,
                   {new HandStage(model, std::move(show_grid)),
                    new CountStage(model, std::move(show_counting))});
  counting_options_->hide();  // Else both kinds of option would set the least width of the window.
  watch_too(practice.drill);
  watch_too(model.counting.counts);
}

void BlackjackPracticeView::set_watched(bool watched) {
  if (watched) model_.table.return_borrowed_shoe();
  PracticeView::set_watched(watched);
}

void BlackjackPracticeView::show_options() {
  const BlackjackPractice::Kind kind = model_.practice.kind.value();
  hand_options_->setVisible(kind != BlackjackPractice::Kind::counting);
  counting_options_->setVisible(kind == BlackjackPractice::Kind::counting);
  if (kind == BlackjackPractice::Kind::hands) return;
  if (const std::optional<Need> need = CountedView::need_of_real_shoe(model_)) show_need(*need);
}

QString BlackjackPracticeView::subject() const {
  const BlackjackPractice::Request& request = model_.practice.drill.answer()->request;
  return request.counted ? CountWords::table(*request.counted)
                         : BlackjackWords::table(request.table);
}

}  // namespace explorer::ui
