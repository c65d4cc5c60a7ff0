#include "ui/turn/factors_view.hpp"

#include "core/holdem/turns/summaries.hpp"
#include "ui/design/buttons.hpp"
#include "ui/page/bindings.hpp"
#include "ui/turn/tables.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

FactorsView::FactorsView(TurnModel& model)
    : TurnsView(model),
      answer_(Answer::sentence("factor-verdict")),
      table_(new TableView("factor-table", tr("All measures by factor"))),
      deltas_(new BarChart("factor-deltas", tr("Mean delta by factor"))),
      bets_(new BarChart("bet-mix", tr("Bet mix"))),
      legend_(new Legend),
      solve_(link("solve-for-bets", tr("Solve"), this, [this] { model_.solve.resume(); })),
      deltas_panel_(new Panel(deltas_)),
      bets_panel_(new Panel(bets_)) {
  table_->fit_rows(17, 40);
  table_->allow_sorting();
  Choice* figure = choice_for(model.listing.by_factor, [](const std::optional<Figure>& each) {
    return each ? TurnWords::figure(*each).name : tr("What each factor is worth");
  });
  Choice* grouping =
      choice_for(model.listing.bets_by_card,
                 labels<bool>({{false, tr("Bet mix by factor")}, {true, tr("Bet mix by card")}}));
  deltas_panel_->titled(figure->as_title(deltas_->accessibleName()));
  bets_panel_->titled(
      grouping->as_title(bets_->accessibleName()),
      {solve_,
       link("cost-of-one-size", tr("Cost of one size…"), this, [this] { emit cost_wanted(); }),
       legend_});
  auto* table = new Panel(table_);
  arrange({answer_},
          column_of({{row_of({{table, 46}, {deltas_panel_, 54}}), 59}, {bets_panel_, 41}}));
  follow(model.figures, {answer_, table, deltas_panel_, bets_panel_},
         [this] { return TurnWords::subject(*model_.figures.value()); });
  connect(bets_, &BarChart::picked, this, [this](int place) {
    if (place < std::ssize(stacked_)) emit turn_picked(stacked_[place]);
  });
}

void FactorsView::refresh() {
  if (!has_turns()) return;
  const TurnFigures& figures = *model_.figures.value();
  table_->set_table(TurnTables::factors(figures));
  show_deltas(figures);
  show_bets(figures);
}

void FactorsView::show_deltas(const TurnFigures& figures) {
  const Figure figure =
      model_.listing.by_factor.value().value_or(figures.leading().value_or(Figure::range_equity));
  const Measure measure = measure_of(figure);
  const TurnWords::Style style = TurnWords::figure(figure, figures);
  const TurnTable* table = figures.table_of(figure);
  const std::vector<TurnsSummary> ranked =
      table != nullptr ? rank_factors(summarize_turns(*table, figures.rules, figures.own), measure)
                       : std::vector<TurnsSummary>();

  Bars bars{.sets = {{style.name}}, .decimals = style.decimals, .is_signed = true};
  for (const TurnsSummary& summary : ranked) {
    bars.categories << TurnWords::any_factor(summary.factor).title;
    bars.tips << TurnWords::any_factor(summary.factor).tip;
    bars.sets[0].values.push_back(*summary.delta[measure] * style.scale);
  }
  deltas_->set_bars(bars);
  deltas_panel_->set_hint(tr("%1 against its mean, in %2").arg(style.name, style.delta_unit));
  if (ranked.empty()) {
    answer_->wait(cards_text(figures.flop.cards()),
                  tr("%1 comes with a solve or a report").arg(style.name));
    return;
  }
  const auto named = [&](const TurnsSummary& summary) {
    return tr("“%1” turns (%2)")
        .arg(TurnWords::any_factor(summary.factor).title, style.delta(summary.delta[measure]).text);
  };
  answer_->say(cards_text(figures.flop.cards()),
               tr("%1's %2 is highest on %3, and lowest on %4")
                   .arg(figures.name_of(figures.whose(figure)), style.name, named(ranked.front()),
                        named(ranked.back())),
               TurnWords::origin(figures));
}

void FactorsView::show_bets(const TurnFigures& figures) {
  const TurnTable table = figures.measured.value_or(TurnTable{figures.flop});
  std::vector<std::pair<QString, std::vector<double>>> mixes;
  stacked_.clear();
  if (model_.listing.bets_by_card.value()) {
    for (const TurnRow& row : table.rows) {
      if (row.bet_mix.empty()) continue;
      mixes.emplace_back(card_text(row.card), row.bet_mix);
      stacked_.push_back(row.card);
    }
  } else {
    for (const TurnsSummary& summary : summarize_turns(table, figures.rules, figures.own))
      mixes.emplace_back(TurnWords::any_factor(summary.factor).title, summary.bet_mix);
  }
  const Bars bars = TurnTables::bet_mixes(table.bets, mixes);
  bets_->set_bars(bars);
  legend_->set_keys(TurnTables::keys_of(bars));
  bets_panel_->set_hint(table.bets.empty() ? tr("Bets come with a solve or a report.")
                                           : tr("%1's move").arg(figures.name_of(figures.bettor)));
  solve_->setVisible(figures.source == TurnFigures::Source::none &&
                     model_.solve.status().kind == Status::Kind::stopped);
}

}  // namespace explorer::ui
