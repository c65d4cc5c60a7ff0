#include "ui/turn/strategy_view.hpp"

#include <QHeaderView>

#include "core/holdem/solver/class_play.hpp"
#include "ui/design/buttons.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/lock_dialog.hpp"
#include "ui/turn/move_words.hpp"
#include "ui/turn/position_tables.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

StrategyView::StrategyView(TurnModel& model)
    : model_(model),
      line_(new StrategyLine(model.strategy)),
      ev_(Answer::figure(
          "position-ev",
          tr("What the player to act wins from this point on, over the whole range."))),
      grid_(new HandGrid("strategy-grid", tr("Strategy by hand"))),
      legend_(new Legend),
      before_(pill("show-before", tr("Before"), this,
                   [this] {
                     model_.strategy.shows_before.show(true);
                     model_.update();
                   })),
      after_(pill("show-after", tr("After the locks"), this,
                  [this] {
                    model_.strategy.shows_before.show(false);
                    model_.update();
                  })),
      moves_(new TableView("moves", tr("Moves"))),
      lock_(link("new-lock", tr("Lock…"), this, [this] { ask_for_lock(); })),
      deck_(new PlayingCards("deck", tr("Cards to deal"), PlayingCards::Size::large)),
      go_back_(button("leave-end", tr("Back to the last move"), this,
                      [this] { model_.strategy.go_by(-1); })),
      grid_panel_(new Panel(grid_)),
      moves_panel_((new Panel(moves_))->titled(moves_->accessibleName(), {lock_})),
      details_(new StrategyDetails(model.strategy)),
      interlude_(new Panel(column_of({{}, row_of({{}, deck_, go_back_, {}}), {}}))) {
  moves_->fix_height_to_rows();
  moves_->stretch_column(1);
  moves_->setSelectionMode(QAbstractItemView::NoSelection);
  grid_->export_as([this] { return PositionTables::classes_in_numbers(position()); });
  legend_->set_keys({{PositionTables::locked_fill(), tr("Locked")}});
  for (QPushButton* each : {before_, after_}) each->setFixedHeight(tokens::kRowHeight);

  Choice* numbers = choice_for(model.strategy.numbers, [](const std::optional<Measure>& measure) {
    return measure ? tr("Strategy and %1").arg(TurnWords::measure(*measure).name) : tr("Strategy");
  });
  grid_panel_->titled(numbers->as_title(tr("Numbers")), {legend_, before_, after_});
  decision_ = holder_of(
      row_of({{grid_panel_, 58}, {holder_of(column_of({moves_panel_, {details_, 1}})), 42}}));
  arrange({{line_, 83}, {ev_, 17}}, column_of({{decision_, 1}, {interlude_, 1}}));
  const auto subject = [this](bool is_before) {
    return line_->trail() + " · " + qt_text(shown_->request.seats[actor_at(position())]) + " · " +
           TurnWords::line(shown_->request) +
           (is_before ? " · " + tr("before the locks") : QString());
  };
  follow(model.strategy.view, {line_, ev_, grid_panel_, details_, interlude_},
         [this, subject] { return subject(shows_before()); });
  follow(model.strategy.view, {moves_panel_}, [subject] { return subject(false); });

  connect(moves_, &TableView::opened, this,
          [this](int row) { model_.strategy.take(position().actions[row]); });
  connect(deck_, &PlayingCards::picked, this,
          [this](int index) { model_.strategy.take(*DeckLayout().card_at(index)); });
  connect(grid_, &HandGrid::touched, this,
          [this](HandClass hand) { model_.strategy.toggle(hand); });
}

void StrategyView::set_watched(bool watched) {
  View::set_watched(watched);
  model_.solve.set_watched(watched);
}

bool StrategyView::shows_before() const {
  return model_.strategy.shows_before.value() && shown_->value.before;
}

const Position& StrategyView::position() const {
  return shows_before() ? *shown_->value.before : shown_->value.position;
}

void StrategyView::refresh() {
  const ShownWalk& answer = model_.strategy.view.answer();
  if (!answer || answer->request.spot.board != model_.board.value()) {
    show_why_not();
    return;
  }
  shown_ = answer;
  line_->show_walk(shown_, position());
  show_ev();
  const bool is_decision = !position().moves.empty();
  // The keyboard stays with the walk, though the control that it was in goes away.
  const QWidget* leaving = is_decision ? interlude_ : decision_;
  const bool had_focus = leaving->isAncestorOf(window()->focusWidget());
  is_decision ? show_decision() : show_interlude();
  decision_->setVisible(is_decision);
  interlude_->setVisible(!is_decision);
  if (had_focus) (is_decision ? moves_ : deck_->isHidden() ? go_back_ : deck_)->setFocus();
}

void StrategyView::show_why_not() {
  Work& work = model_.strategy.view;
  const Status status = work.status();
  const SolvePlan* plan = model_.solve.plan();
  if (model_.solve_files.state() == SolveFiles::State::opening) {
    show_need({tr("Opening the solve…"), model_.solve_files.path()});
  } else if (status.kind == Status::Kind::stopped) {
    show_need({tr("The strategy needs a solve of this spot"),
               plan != nullptr && plan->cost ? tr("It takes %1.").arg(TurnWords::cost(*plan->cost))
                                             : QString(),
               tr("Solve"), [this, &work] {
                 model_.solve_study_flop();
                 work.resume();
               }});
  } else if (status.kind == Status::Kind::failed && plan != nullptr && !plan->unfit_locks.empty()) {
    show_need({tr("A lock does not fit this tree"), translated(status.cause),
               tr("Remove the locks that do not fit"), [this] { model_.remove_unfit_locks(); }});
  } else {
    show_need_of(work, tr("How each hand plays appears here as soon as the solve has it."));
  }
}

void StrategyView::show_ev() {
  const std::optional<HandPlay> whole = mean_play(position().hands);
  if (!whole || position().moves.empty()) {
    ev_->say(tr("Pot"), MoveWords::chips(position().pot), tr("chips"));
    return;
  }
  const auto& before = shown_->value.before;
  const std::optional<HandPlay> other =
      before ? mean_play(shows_before() ? shown_->value.position.hands : before->hands)
             : std::nullopt;
  ev_->say(tr("%1's EV from here").arg(qt_text(shown_->request.seats[actor_at(position())])),
           (shown_->request.is_rough && !shows_before() ? "≈ " : "") + fixed(whole->ev, 2),
           !other ? tr("chips")
                  : (shows_before() ? tr("%1 after the locks") : tr("%1 before the locks"))
                        .arg(fixed(other->ev, 2)),
           whole->ev);
}

void StrategyView::show_decision() {
  const StrategyWalk& walk = model_.strategy;
  const std::optional<HandClass>& picked = walk.picked();
  grid_->show_hands([&](HandClass hand, Cell& cell) {
    PositionTables::decorate(position(), walk.numbers.value(), hand, cell);
  });
  grid_->mark(picked ? std::optional(picked->row) : std::nullopt,
              picked.value_or(HandClass()).column);
  const bool has_locks = !model_.solve.setup().spot.locks.empty();
  grid_panel_->set_hint(has_locks ? QString() : tr("click a hand for the EV of each move"));
  legend_->setVisible(std::ranges::any_of(position().hands, &HandPlay::is_locked));
  for (QPushButton* each : {before_, after_}) {
    each->setVisible(has_locks);
    each->setChecked(walk.shows_before.value() == (each == before_));
  }
  moves_panel_->set_hint(is_seldom_reached(position(), shown_->request.spot)
                             ? tr("seldom reached, so only roughly solved")
                             : tr("click one to follow it"));
  moves_->horizontalHeader()->setVisible(shown_->value.before.has_value());
  moves_->set_table(
      PositionTables::moves(shown_->value.position, shown_->value.before, shows_before()));
  // A position that is out of date may not be in the tree that the lock would be for.
  lock_->setEnabled(position().moves.size() > 1 && !position().hands.empty() &&
                    without_locks({shown_->request.spot}).spot ==
                        without_locks(model_.solve.setup()).spot);
  details_->show_position({shown_, &position()}, shown_->request.seats);
}

void StrategyView::show_interlude() {
  const bool needs_card = position().kind == Position::Kind::needs_card;
  deck_->set_faces(DeckLayout().faces(position().board, Face::State::barred), kRankCount);
  deck_->setVisible(needs_card);
  go_back_->setVisible(!needs_card);
}

void StrategyView::ask_for_lock() {
  Steps path = shown_->value.path();
  path.resize(shown_->value.depth());
  auto* dialog = new LockDialog(
      std::make_unique<LockDraft>(position(), std::move(path), model_.strategy.picked()),
      line_->trail() + " › " +
          tr("%1 to act").arg(qt_text(shown_->request.seats[actor_at(position())])),
      this);
  connect(dialog, &QDialog::accepted, this, [this, dialog, board = shown_->request.spot.board] {
    model_.locks.add(board, dialog->lock());
    model_.solve.resume();
  });
  dialog->open();
}

}  // namespace explorer::ui
