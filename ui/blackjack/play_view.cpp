#include "ui/blackjack/play_view.hpp"

#include <QHeaderView>

#include "ui/blackjack/words.hpp"
#include "ui/common/bar_chart.hpp"
#include "ui/common/format.hpp"
#include "ui/common/labels.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/table_view.hpp"
#include "ui/common/theme.hpp"

namespace explorer::ui {

using namespace blackjack;

PlayView::PlayView()
    : grid_(new TableView("upcard-grid", tr("EV of each action"))),
      card_(new TableView("blackjack-card", tr("Strategy card"))),
      dealer_(new BarChart("dealer-outcomes", tr("Dealer's outcomes"))),
      dealer_title_(new Note(Note::Tone::heading)),
      title_(new Note(Note::Tone::heading)),
      actions_(new TableView("hand-actions", tr("Actions for the selected hand"))),
      standing_(new Note(Note::Tone::plain)),
      drawing_(new Note(Note::Tone::plain)),
      draws_(new TableView("next-cards", tr("Next cards"))),
      exceptions_(new Note(Note::Tone::quiet)) {
  title_->setObjectName("explained-hand");
  standing_->setObjectName("stand-chances");
  for (TableView* table : {card_, grid_}) table->setFont(theme::scaled(font(), 0.88));
  card_->fit_rows(13, 24);
  grid_->fit_rows(14, 26);
  actions_->fit_rows(18, 18);
  actions_->fix_height_to_rows();
  draws_->fit_rows(16, 20);
  auto* reasons = column_of({dealer_title_,
                             {dealer_, 2},
                             title_,
                             actions_,
                             exceptions_,
                             standing_,
                             drawing_,
                             {draws_, 3}});
  reasons->setSpacing(3);
  setLayout(row_of(
      {{grid_, 43},
       {column_of({{card_, 1},
                   new Note(Note::Tone::quiet, BlackjackTables::card_legend() + ' ' +
                                                   tr("Boxed: flipped by the last change."))}),
        29},
       {reasons, 28}}));

  connect(grid_, &TableView::picked, this, [this](int row, int column) {
    doubled_ = grid_->table().columns[column].title.startsWith(
        BlackjackWords::action(Action::double_down));
    pick(row, std::nullopt);
  });
  connect(card_, &TableView::picked, this, [this](int row, int column) {
    pick(row, column > 0 ? std::optional(kUpcards[column - 1]) : std::nullopt);
  });
  connect(card_->horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
    if (column > 0) emit upcard_picked(kUpcards[column - 1]);
  });
  connect(actions_, &TableView::picked, this, [this](int row) {
    doubled_ = actions_->table().rows[row][0].text == BlackjackWords::action(Action::double_down);
    explain(*scene());
  });
}

void PlayView::pick(int row, std::optional<Value> upcard) {
  row_ = grid_rows(scene()->table->analysis.rules())[row];
  emit row_picked();
  if (upcard) emit upcard_picked(*upcard);
  invalidate();
}

void PlayView::refresh(const PlayScene& scene) {
  const Rules& rules = scene.table->analysis.rules();
  grid_->set_table(BlackjackTables::upcard_grid(rules, scene.table->grid[scene.upcard]));
  Table card = BlackjackTables::strategy_card(rules, scene.table->grid, scene.table->flipped);
  const int column =
      1 + static_cast<int>(std::ranges::find(kUpcards, scene.upcard) - kUpcards.begin());
  for (auto& cells : card.rows) cells[column].bold = true;
  card_->set_table(std::move(card));

  const std::vector<Row> rows = grid_rows(rules);
  if (std::ranges::count(rows, row_) == 0) row_ = rows.front();
  const int row = static_cast<int>(std::ranges::find(rows, row_) - rows.begin());
  if (!card_->hasFocus()) card_->select(row, column);
  if (!grid_->hasFocus()) grid_->select(row, 0);
  if (scene.hand) {
    card_->clearSelection();
    grid_->clearSelection();
  }
  show_dealer(scene);
  explain(scene);
}

void PlayView::show_dealer(const PlayScene& scene) {
  dealer_title_->say(
      tr("The dealer's final hand from %1 (%)").arg(qt_text(to_string(scene.upcard))));
  Bars bars{.categories = {"17", "18", "19", "20", "21", tr("BJ"), tr("Bust")}, .suffix = "%"};
  if (scene.table->analysis.check_upcard(scene.upcard)) {
    const DealerOutcomes& dealer = scene.table->analysis.dealer(scene.upcard);
    std::vector<double> chances(dealer.totals.begin(), dealer.totals.end());
    chances.insert(chances.end(), {dealer.blackjack, dealer.bust});
    for (double& chance : chances) chance *= 100;
    bars.sets = {{tr("Chance"), chances, theme::solid(theme::Hue::blue)}};
  }
  dealer_->set_subject(tr("Upcard %1").arg(qt_text(to_string(scene.upcard))));
  dealer_->set_bars(bars);
}

void PlayView::explain(const PlayScene& scene) {
  const Analysis& analysis = scene.table->analysis;
  std::optional<GridCell> cell;
  if (scene.hand) {
    cell = GridCell{.decision = analysis.decide(*scene.hand, scene.upcard).value(),
                    .explanation = analysis.explain(*scene.hand, scene.upcard).value()};
  } else if (const GridCell* found = find_cell(scene.table->grid[scene.upcard], row_)) {
    cell = *found;
  }
  title_->say(tr("%1 against %2")
                  .arg(scene.hand ? qt_text(to_string(*scene.hand)) : BlackjackWords::row(row_),
                       qt_text(to_string(scene.upcard))));
  const bool draws = cell && cell->decision.ev[Action::hit];
  const bool doubled = draws && doubled_ && cell->decision.ev[Action::double_down];
  actions_->set_table(BlackjackTables::actions(cell ? cell->decision : Decision()));
  // The dealer's chart is from before the peek, and these chances are from after it.
  const bool peeked =
      cell && analysis.rules().hole == Hole::peek && analysis.dealer(scene.upcard).blackjack > 0;
  const QString chances =
      peeked ? tr("Stand, once the dealer has no blackjack: win %1, push %2, lose %3")
             : tr("Stand: win %1, push %2, lose %3");
  standing_->say(cell ? chances.arg(percent(cell->explanation.win, 1),
                                    percent(cell->explanation.push, 1),
                                    percent(cell->explanation.lose, 1))
                      : tr("This shoe cannot deal it."));
  drawing_->say(!draws    ? QString()
                : doubled ? tr("Double, card by card:")
                          : tr("Hit, card by card:"));
  draws_->set_table(BlackjackTables::draws(draws ? cell->explanation : Explanation(), doubled));
  exceptions_->say(cell ? BlackjackTables::exceptions(*cell, 3) : QString());
  exceptions_->setToolTip(tooltip(cell ? BlackjackTables::exceptions(*cell, 200) : QString()));
}

}  // namespace explorer::ui
