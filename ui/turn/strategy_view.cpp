#include "ui/turn/strategy_view.hpp"

#include <QHeaderView>

#include "ui/common/busy_overlay.hpp"
#include "ui/common/card_grid.hpp"
#include "ui/common/choice.hpp"
#include "ui/common/format.hpp"
#include "ui/turn/hand_grid.hpp"
#include "ui/turn/position_tables.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

StrategyView::StrategyView(JobRunner& runner)
    : job_(new Job(runner, this)),
      turn_(new Choice),
      shown_(new Choice({{"equity", TurnWords::measure(Measure::equity).name + " %"},
                         {"ev", TurnWords::measure(Measure::ev).name}})),
      back_(button("step-back", tr("Back"), this, [this] { go_back(); })),
      heading_(new Note(Note::Tone::heading)),
      grid_(new HandGrid("strategy-grid", tr("Strategy by hand"))),
      moves_(new TableView("moves", tr("Moves"))),
      deck_(new TableView("river-deck", tr("River cards"))),
      hands_(new TableView("strategy-hands", tr("Equity and EV by hand"))) {
  turn_->setObjectName("strategy-turn");
  heading_->setObjectName("position");
  moves_->fix_height_to_rows();
  moves_->setSelectionMode(QAbstractItemView::NoSelection);
  deck_->horizontalHeader()->hide();
  deck_->fit_rows(34, 34);
  deck_->fix_height_to_rows();
  deck_->export_nothing();
  deck_->hide();
  hands_->stretch_column(4);
  hands_->fit_rows(20, 20);
  hands_->allow_sorting();
  hands_->export_as([this] { return PositionTables::hands_in_numbers(position_, picked_); });
  grid_->export_as([this] { return PositionTables::classes_in_numbers(position_); });
  setLayout(column_of({row_of({label_for(turn_, tr("Turn card")),
                               turn_,
                               back_,
                               {heading_, 1},
                               label_for(shown_, tr("Numbers")),
                               shown_->fit_to_items()}),
                       deck_,
                       {row_of({{grid_, 3}, {column_of({moves_, {hands_, 1}}), 2}}), 1}}));
  new BusyOverlay(*job_, grid_);

  connect(turn_, &Choice::chosen, this, [this] { start_at(Card(turn_->key().toInt())); });
  connect(shown_, &Choice::chosen, this, &StrategyView::show_hands);
  connect(moves_, &TableView::opened, this,
          [this](int row) { go(row, PositionTables::move_name(position_.moves[row])); });
  connect(deck_, &TableView::opened, this, [this](int row, int column) {
    const Card river = grid_card(row, column);
    if (!CardSet(position_.board).contains(river)) go(river, card_text(river));
  });
  connect(grid_, &HandGrid::touched, this, [this](HandClass hand) {
    picked_ = picked_ == hand ? std::nullopt : std::optional(hand);
    show_hands();
  });
}

void StrategyView::set_flop(const Flop& flop) {
  if (std::exchange(flop_, flop) == flop) return;
  Choice::Items turns;
  for (const Card turn : flop.turns())
    turns.emplace_back(QString::number(turn.index()), card_text(turn));
  turn_->set_items(turns);
  start_at(Card(turn_->key().toInt()));
}

void StrategyView::start_at(Card turn) {
  turn_->show_key(QString::number(turn.index()));
  path_ = {turn};
  trail_ = QStringList{card_text(turn)};
  position_is_current_ = false;
  invalidate();
}

void StrategyView::go(std::variant<int, Card> step, const QString& label) {
  if (!std::exchange(position_is_current_, false)) return;
  path_.push_back(step);
  trail_ << label;
  invalidate();
}

void StrategyView::go_back() {
  if (path_.size() < 2) return;
  path_.pop_back();
  trail_.removeLast();
  position_is_current_ = false;
  invalidate();
}

void StrategyView::refresh(const std::weak_ptr<SharedSolver>& solver) {
  back_->setEnabled(path_.size() > 1);
  if (solver.expired()) {
    job_->abandon();
    position_ = {};
    show_position();
    heading_->say(tr("Solve this flop to see its strategy."));
    return;
  }
  job_->run(
      [solver, path = path_](std::stop_token) -> Result<Position> {
        const auto shared = solver.lock();
        return shared ? shared->use([&](Solver& locked) { return locked.inspect(path); })
                      : cancelled();
      },
      [this](const Result<Position>& position) {
        // A new solve may have another tree, in which the path leads nowhere.
        if (!position) {
          go_back();
          return;
        }
        position_ = *position;
        position_is_current_ = true;
        show_position();
      });
}

void StrategyView::show_position() {
  const QString state = QStringList{tr("OOP to act"), tr("IP to act"), tr("Pick the river card"),
                                    tr("The hand is over")}[static_cast<int>(position_.kind)];
  const bool unreached = !position_.moves.empty() && position_.hands.empty();
  heading_->say(tr("%1 · pot %2 · %3")
                    .arg(trail_.join(" › "), fixed(position_.pot, 2),
                         unreached ? tr("No hand gets here") : state));
  deck_->setVisible(position_.kind == Position::Kind::needs_card);
  deck_->set_table(card_grid(kDeckSize, [this](Card card, Cell& cell) {
    if (CardSet(position_.board).contains(card)) cell.text.clear();
  }));
  moves_->set_table(PositionTables::moves(position_));
  show_hands();
}

void StrategyView::show_hands() {
  grid_->show_hands([this](HandClass hand, Cell& cell) {
    PositionTables::decorate(position_, kMeasures[shown_->currentIndex()], hand, cell);
    cell.framed = picked_ == hand;
  });
  hands_->set_table(PositionTables::hands(position_, picked_));
}

}  // namespace explorer::ui
