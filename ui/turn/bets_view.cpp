#include "ui/turn/bets_view.hpp"

#include "ui/common/format.hpp"
#include "ui/common/labels.hpp"
#include "ui/common/layout.hpp"
#include "ui/turn/tables.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

BetsView::BetsView()
    : empty_(new Note(Note::Tone::plain)),
      by_card_(new BarChart("bets-by-card", tr("Bet mix by card"))),
      by_factor_(new BarChart("bets-by-factor", tr("Bet mix by factor"))) {
  setLayout(column_of({empty_,
                       new Note(Note::Tone::heading, by_card_->accessibleName()),
                       {by_card_, 1},
                       new Note(Note::Tone::heading, by_factor_->accessibleName()),
                       {by_factor_, 1}}));
  connect(by_card_, &BarChart::picked, this,
          [this](int row) { emit card_picked(scene()->table.rows[row].card); });
}

void BetsView::refresh(const TurnScene& scene) {
  empty_->say(scene.table.bets.empty()
                  ? tr("There are no bets to show yet. Solve this flop, or paste a report.")
                  : QString());
  for (BarChart* chart : {by_card_, by_factor_})
    chart->set_subject(cards_text(scene.table.flop.cards()));
  std::vector<std::pair<QString, std::vector<double>>> mixes;
  mixes.reserve(scene.table.rows.size());
  for (const holdem::TurnRow& row : scene.table.rows)
    mixes.emplace_back(card_text(row.card), row.bet_mix);
  by_card_->set_bars(TurnTables::bet_mixes(scene.table.bets, mixes));
  mixes.clear();
  for (const holdem::FactorSummary& summary : summarize_by_factor(scene.table, scene.rules))
    mixes.emplace_back(TurnWords::factor(summary.factor).title, summary.bet_mix);
  by_factor_->set_bars(TurnTables::bet_mixes(scene.table.bets, mixes));
}

}  // namespace explorer::ui
