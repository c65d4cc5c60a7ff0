#include "ui/turn/strategy_line.hpp"

#include <QShortcut>

#include "ui/design/buttons.hpp"
#include "ui/turn/move_words.hpp"
#include "ui/turn/position_tables.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

StrategyLine::StrategyLine(StrategyWalk& walk)
    : StrategyLine(walk, column_of({}, tokens::kRadius)) {}

StrategyLine::StrategyLine(StrategyWalk& walk, QBoxLayout* body)
    : Panel(body),
      walk_(walk),
      steps_(
          new StepLine("steps", tr("The line: pick a move to go to it, or a card to change it"))),
      back_(link("step-back", tr("Back"), this, [this] { walk_.go_by(-1); })),
      forward_(link("step-forward", tr("Forward"), this, [this] { walk_.go_by(1); })),
      sentence_(new Label(Tone::heading, tokens::kSentenceText, "position")),
      stakes_(new Label(Tone::quiet, tokens::kCaptionText, "position-pot")) {
  stakes_->setAlignment(Qt::AlignRight);
  body->addLayout(row_of({{steps_, 1}, back_, forward_}, 0));
  body->addLayout(row_of({{sentence_, 60}, {stakes_, 40}}));
  setFixedHeight(tokens::kHeadlineHeight);
  connect(steps_, &StepLine::picked, this, &StrategyLine::pick);
  for (const auto& [control, key, steps] :
       {std::tuple(back_, Qt::Key_Left, -1), {forward_, Qt::Key_Right, 1}}) {
    const QKeySequence keys(Qt::ALT | key);
    new QShortcut(keys, this, this, [this, by = steps] { walk_.go_by(by); });
    control->setToolTip(keys.toString(QKeySequence::NativeText));
  }
}

void StrategyLine::show_walk(const ShownWalk& shown, const Position& position) {
  shown_ = shown;
  const auto& [place, view] = *shown;
  std::vector<StepLine::Item> items;
  items.reserve(place.spot.board.size() + view.end.history.size() + 1);
  for (const Card card : place.spot.board) items.push_back({{}, Face::of(card)});
  for (const Played& played : view.end.history) {
    const Card* card = std::get_if<Card>(&played.what);
    items.push_back({MoveWords::deed(played, place.seats),
                     card != nullptr ? std::optional(Face::of(*card)) : std::nullopt});
  }
  items.push_back(last_item());
  steps_->set_items(items, static_cast<int>(place.spot.board.size() + view.depth()));
  back_->setEnabled(view.depth() > 0);
  forward_->setEnabled(view.depth() < view.end.history.size());

  sentence_->setText(sentence(position));
  const QString pot = MoveWords::chips(position.pot);
  const QString stakes =
      (position.oop_stack == position.ip_stack
           ? tr("Pot %1, stacks %2").arg(pot, MoveWords::chips(position.oop_stack))
           : tr("Pot %1, stacks %2 and %3")
                 .arg(pot, MoveWords::chips(position.oop_stack),
                      MoveWords::chips(position.ip_stack)));
  const Rake rake{place.spot.rake.percent};  // There is no room for the cap.
  stakes_->setText(rake.is_taken() ? stakes + tr(", ") + TurnWords::rake(rake) : stakes);
}

StepLine::Item StrategyLine::last_item() const {
  const Position& end = shown_->value.end;
  if (end.kind == Position::Kind::needs_card) return {{}, Face::open_place()};
  if (end.kind == Position::Kind::over) return {tr("End")};
  return {tr("%1 to act").arg(qt_text(shown_->request.seats[actor_at(end)]))};
}

QString StrategyLine::sentence(const Position& position) const {
  if (position.kind == Position::Kind::needs_card)
    return position.board.size() == 3 ? tr("Pick the turn card") : tr("Pick the river card");
  if (position.kind == Position::Kind::over) {
    const auto* last = position.history.empty()
                           ? nullptr
                           : std::get_if<Played::Decision>(&position.history.back().what);
    return last != nullptr && last->move.kind == Move::Kind::fold
               ? tr("The hand is over: %1 takes the pot")
                     .arg(qt_text(shown_->request.seats[opponent_of(last->player)]))
               : tr("The hand is over: it goes to a showdown");
  }
  const QString who = qt_text(shown_->request.seats[actor_at(position)]);
  const auto most = std::ranges::max_element(position.frequencies);
  if (position.hands.empty() || *most == 0) return tr("No hand gets here");
  const QString move = MoveWords::name(position.moves[most - position.frequencies.begin()]);
  if (position.moves.size() == 1) return tr("%1 has only one move here: %2").arg(who, move);
  return tr("%1 to act. Most often: %2, %3 of the time")
      .arg(who, move, (shown_->request.is_rough ? "≈ " : "") + percent(*most, 0));
}

QString StrategyLine::trail() const {
  QStringList steps{cards_text(shown_->request.spot.board)};
  for (const Played& played : shown_->value.position.history)
    steps << MoveWords::deed(played, shown_->request.seats);
  return steps.join(" › ");
}

void StrategyLine::pick(int index) {
  std::vector<Card> dealt = shown_->request.spot.board;
  const int step = index - static_cast<int>(dealt.size());
  if (step < 0 || !steps_->items()[index].face) {
    walk_.go_to(std::max(0, step));
    return;
  }
  for (const Played& played : std::span(shown_->value.end.history).first(step)) {
    if (const Card* card = std::get_if<Card>(&played.what)) dealt.push_back(*card);
  }
  PlayingCards::offer_under(
      steps_, steps_->place_of(index), DeckLayout().faces(dealt, Face::State::barred), kRankCount,
      [this, step](int choice) { walk_.deal(step, *DeckLayout().card_at(choice)); });
}

}  // namespace explorer::ui
