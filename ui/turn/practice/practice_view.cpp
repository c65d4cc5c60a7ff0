#include "ui/turn/practice/practice_view.hpp"

#include "ui/page/bindings.hpp"
#include "ui/turn/practice/move_stage.hpp"
#include "ui/turn/practice/turn_stage.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

TurnPracticeView::TurnPracticeView(TurnModel& model, const std::function<void()>& show_strategy,
                                   std::function<void()> show_cards)
    : PracticeView(model.practice.trainer, "turn"),
      model_(model),
      show_strategy_(show_strategy),
      scope_(
          choice_for(model.practice.scope, std::bind_front(&TurnPracticeView::scope_name, this))),
      stakes_(
          holder_of(row_of({labelled_field(model.practice.chip, tr("A chip"), 56,
                                           tr("What one chip is worth, in your money.")),
                            labelled_field(model.practice.times_an_hour, tr("Times an hour"), 44,
                                           tr("How often you play a spot like this one."))}))) {
  using Kind = TurnPractice::Kind;
  QWidget* kind = option(
      choice_for(model.practice.kind,
                 labels<Kind>({{Kind::moves, tr("Hands")}, {Kind::turns, tr("Turn cards")}})),
      tr("Drill"),
      tr("Play a hand at a decision of the solve, or judge what a turn card changes."));
  option(scope_, tr("Decisions"),
         tr("Each hand is dealt to a decision as often as it gets there."));
  arrange_practice(row_of({kind, scope_}), stakes_,
                   {new MoveStage(model, show_strategy),
                    new TurnStage(model, show_strategy, std::move(show_cards))});
  watch_too(model.practice.drill);
  watch_too(model.solve);
}

QString TurnPracticeView::scope_name(TurnPractice::Scope scope) const {
  using enum TurnPractice::Scope;
  return scope == both ? tr("Both players' decisions")
         : scope == shown_decision
             ? tr("The decision in Strategy")
             : tr("%1's decisions").arg(qt_text(model_.seats()[scope == oop ? kOop : kIp]));
}

void TurnPracticeView::show_options() {
  TurnPractice& practice = model_.practice;
  const bool is_moves = practice.kind.value() == TurnPractice::Kind::moves;
  Choice::Items scopes;
  for (const auto& [key, scope] : practice.scope.options())
    scopes.push_back({key, scope_name(scope)});
  scope_->set_items(scopes);
  scope_->setVisible(is_moves);
  stakes_->setVisible(is_moves);

  const Status::Kind status = practice.drill.status().kind;
  const SolvePlan* plan = model_.solve.plan();
  if (!is_moves && !model_.is_on_flop() && model_.source() == TurnFigures::Source::solver) {
    show_need({tr("This board has its turn already"),
               tr("This drill deals the turn, so it needs only the flop."),
               tr("Leave only the flop"), [this] { model_.set_board_card(3, {}); }});
  } else if (status == Status::Kind::stopped) {
    show_need({tr("Practice needs a solve of this spot"),
               plan != nullptr && plan->cost ? tr("It takes %1.").arg(TurnWords::cost(*plan->cost))
                                             : QString(),
               tr("Solve"), [this, &practice] {
                 model_.solve_study_flop();
                 practice.drill.resume();
               }});
  } else if (status == Status::Kind::failed && is_moves && !model_.solve.is_stale() &&
             practice.scope.value() == TurnPractice::Scope::shown_decision) {
    show_need({tr("There is no decision to practise"), translated(practice.drill.status().cause),
               tr("Show the strategy"), show_strategy_});
  }
}

QString TurnPracticeView::coming() const {
  if (!model_.solve.is_under_way()) return {};
  return tr("Questions come when the solve is done. Stop it to practise with it as it is.");
}

QString TurnPracticeView::subject() const {
  const TurnPractice::Request& request = model_.practice.drill.answer()->request;
  if (const auto* moves = std::get_if<TurnPractice::Moves>(&request)) {
    return cards_text(moves->spot.board) + " · " +
           TurnWords::line({.spot = moves->spot, .accuracy = moves->accuracy});
  }
  return TurnWords::subject(*model_.figures.value());
}

}  // namespace explorer::ui
