#include "ui/blackjack/cell_editor.hpp"

#include "ui/blackjack/count_words.hpp"
#include "ui/blackjack/tables.hpp"
#include "ui/design/buttons.hpp"

namespace explorer::ui {

using namespace blackjack;

CellEditor::CellEditor(BlackjackModel& model, QObject* parent)
    : QObject(parent),
      card_(model.card),
      cost_(new Note(Tone::quiet, "cell-cost")),
      exceptions_(new Note(Tone::plain, "exceptions")) {
  QBoxLayout* plays = row_of({}, tokens::kTight);
  const std::size_t most_plays = plays_of({}).size();
  for (std::size_t place = 0; place < most_plays; ++place) {
    QPushButton* play =
        plays_.emplace_back(pill("play-" + QString::number(place), {}, this, [this, place] {
          plays_[place]->setChecked(true);
          card_.set_play(*cell_, plays_of(cell_->row)[place]);
        }));
    play->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    plays->addWidget(play, 1);
  }
  exceptions_->setAlignment(Qt::AlignTop);
  exceptions_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  panel_ =
      (new Panel(column_of({plays, cost_, {exceptions_, 1}}, tokens::kTight)))->titled(QString());
}

void CellEditor::refresh(const SolvedTable& solved, const HandInPlay& hand) {
  constexpr int kMostExceptions = 6;
  const CardCell cell{hand.row, hand.upcard};
  const bool has_choice = hand.row.kind == Row::Kind::pair || hand.row.number < 21;
  const std::vector<Play> plays = has_choice ? plays_of(cell.row) : std::vector<Play>();
  const OwnCells& own = card_.own_cells.value();
  cell_ = cell;
  panel_->set_title(CountWords::cell(cell));
  for (std::size_t place = 0; place < plays_.size(); ++place) {
    QPushButton* button = plays_[place];
    button->setVisible(place < plays.size());
    if (place >= plays.size()) continue;
    const Play play = plays[place];
    button->setText(CountWords::letters(play));
    button->setAccessibleName(CountWords::play(play));
    button->setToolTip(tooltip(CountWords::play(play)));
    button->setChecked(play == (own.contains(cell) ? own.at(cell) : solved.basic.play(cell)));
  }
  cost_->say(has_choice ? cost_of(cell, solved.basic.play(cell)) : tr("Any 21 stands."));

  const GridCell* found = find_cell(solved.grid[hand.upcard], hand.row);
  const bool has_some = found != nullptr && !found->exceptions.empty();
  exceptions_->say(has_some ? BlackjackTables::exceptions(*found, kMostExceptions)
                            : tr("Every hand of this row has the same best play."));
  exceptions_->setToolTip(tooltip(has_some ? BlackjackTables::exceptions(*found, 200) : QString()));
}

QString CellEditor::cost_of(CardCell cell, Play basic) const {
  if (const StrategyValue* value = card_.value.current()) {
    const auto change = std::ranges::find(value->changes, cell, &ChangedCell::cell);
    if (change != value->changes.end()) {
      return tr("%1% on your edge, against basic %2")
          .arg(signed_fixed(-100 * change->cost, 4), CountWords::letters(basic));
    }
  }
  return tr("Pick another play to see what it costs.");
}

}  // namespace explorer::ui
