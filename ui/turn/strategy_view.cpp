#include "ui/turn/strategy_view.hpp"

#include <QHeaderView>

#include "ui/design/buttons.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/position_tables.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

StrategyView::StrategyView(TurnModel& model)
    : model_(model),
      board_(new PlayingCards("board", tr("The board: pick the turn or the river to change it"),
                              PlayingCards::Size::large)),
      answer_(Answer::sentence("position", {board_})),
      pot_(Answer::figure("position-pot", tr("With this street's bets."))),
      back_(link("step-back", tr("Back"), this,
                 [this] { model_.strategy.go_back_to(shown_->value.trail.size() - 1); })),
      grid_(new HandGrid("strategy-grid", tr("Strategy by hand"))),
      deck_(new PlayingCards("river-deck", tr("River cards"), PlayingCards::Size::large)),
      deck_holder_(holder_of(column_of({{}, row_of({{}, deck_, {}}), {}}))),
      moves_(new TableView("moves", tr("Moves"))),
      hands_(new TableView("strategy-hands", tr("Equity and EV by hand"))),
      grid_panel_(new Panel(column_of({{grid_, 1}, {deck_holder_, 1}}))),
      hands_panel_((new Panel(hands_))->titled(tr("Hands"))) {
  moves_->fix_height_to_rows();
  moves_->stretch_column(1);
  moves_->horizontalHeader()->hide();
  moves_->setSelectionMode(QAbstractItemView::NoSelection);
  hands_->stretch_column(4);
  hands_->fit_rows(22, 22);
  hands_->allow_sorting();
  hands_->export_as(
      [this] { return PositionTables::hands_in_numbers(position(), model_.strategy.picked()); });
  grid_->export_as([this] { return PositionTables::classes_in_numbers(position()); });

  Choice* numbers = choice_for(model.strategy.numbers, [](const std::optional<Measure>& measure) {
    return measure ? tr("Strategy and %1").arg(TurnWords::measure(*measure).name) : tr("Strategy");
  });
  grid_panel_->titled(numbers->as_title(tr("Numbers")));
  Panel* moves = (new Panel(moves_))->titled(moves_->accessibleName(), {back_});
  moves->set_hint(tr("click one to follow it"));
  arrange({{answer_, 82}, {pot_, 18}},
          row_of({{grid_panel_, 60}, {holder_of(column_of({moves, {hands_panel_, 1}})), 40}}));
  follow(model.strategy.view, {answer_, pot_, grid_panel_, moves, hands_panel_}, [this] {
    return cards_text(shown_->request.spot.board) + " › " + trail() + " · " +
           TurnWords::line(shown_->request);
  });

  connect(board_, &PlayingCards::picked, this, &StrategyView::offer_card);
  connect(moves_, &TableView::opened, this, [this](int row) { model_.strategy.take(row); });
  connect(deck_, &PlayingCards::picked, this,
          [this](int index) { model_.strategy.take(*DeckLayout().card_at(index)); });
  connect(grid_, &HandGrid::touched, this,
          [this](HandClass hand) { model_.strategy.toggle(hand); });
}

void StrategyView::set_watched(bool watched) {
  View::set_watched(watched);
  model_.solve.set_watched(watched);
}

void StrategyView::offer_card(int place) {
  constexpr int kTurnPlace = 3;
  if (place < kTurnPlace) return;
  const std::vector<Face> faces =
      DeckLayout().faces(std::span(position().board).first(place), Face::State::barred);
  board_->offer(place, faces, kRankCount, [this, place](int index) {
    const Card card = *DeckLayout().card_at(index);
    place == kTurnPlace ? model_.strategy.start_at(card) : model_.strategy.deal_river(card);
  });
}

void StrategyView::refresh() {
  Work& work = model_.strategy.view;
  shown_ = model_.strategy.view.answer();
  if (!shown_ || shown_->request.spot.board != model_.solve.setup().spot.board) {
    if (work.status().kind == Status::Kind::stopped) {
      show_need({tr("The strategy needs a solve of this flop"),
                 tr("A report or a study holds each turn's figures, but not how each hand plays."),
                 tr("Solve"), [&work] { work.resume(); }});
    } else {
      show_need_of(work, tr("How each hand plays appears here as soon as the solve has it."));
    }
    return;
  }
  show_answer();
  back_->setEnabled(shown_->value.trail.size() > 1);
  moves_->set_table(PositionTables::moves(position()));
  const bool needs_card = position().kind == Position::Kind::needs_card;
  grid_->setVisible(!needs_card);
  deck_holder_->setVisible(needs_card);
  deck_->set_faces(DeckLayout().faces(position().board, Face::State::barred), kRankCount);
  show_hands();
}

QString StrategyView::trail() const {
  QStringList steps;
  for (const auto& step : shown_->value.trail) {
    const Card* card = std::get_if<Card>(&step);
    steps << (card != nullptr ? card_text(*card) : PositionTables::move_name(std::get<Move>(step)));
  }
  return steps.join(" › ");
}

void StrategyView::show_answer() {
  const Position& now = position();
  std::vector<Face> faces = faces_of(now.board);
  if (now.kind == Position::Kind::needs_card) faces.push_back(Face::open_place());
  board_->set_faces(faces);
  pot_->say(tr("Pot"), fixed(now.pot, 2), tr("chips"), now.pot);

  const QString about = TurnWords::line(shown_->request);
  if (now.kind == Position::Kind::needs_card) {
    answer_->say(trail(), tr("Pick the river card"), about);
  } else if (now.kind == Position::Kind::over) {
    answer_->say(trail(), tr("The hand is over"), about);
  } else if (now.hands.empty()) {
    answer_->say(trail(), tr("No hand gets here"), about);
  } else {
    const auto most = std::ranges::max_element(now.frequencies);
    answer_->say(trail(),
                 tr("%1 to act. Most often: %2, %3 of the time")
                     .arg(TurnWords::player(now.kind == Position::Kind::oop_acts ? kOop : kIp),
                          PositionTables::move_name(now.moves[most - now.frequencies.begin()]),
                          (shown_->request.is_rough ? "≈ " : "") + percent(*most, 0)),
                 about);
  }
}

void StrategyView::show_hands() {
  const std::optional<HandClass>& picked = model_.strategy.picked();
  grid_->show_hands([this](HandClass hand, Cell& cell) {
    PositionTables::decorate(position(), model_.strategy.numbers.value(), hand, cell);
  });
  grid_->mark(picked ? std::optional(picked->row) : std::nullopt,
              picked.value_or(HandClass()).column);
  grid_panel_->set_hint(position().hands.empty()
                            ? QString()
                            : tr("a bar's height is how much of the hand gets here"));
  hands_->set_table(PositionTables::hands(position(), picked));
  hands_panel_->set_hint(picked ? qt_text(to_string(*picked))
                                : tr("click one in the grid for it alone"));
}

}  // namespace explorer::ui
