#include "ui/turn/study/fit_tables.hpp"

#include <ranges>

#include "ui/design/theme.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

Table FitTables::terms(const Fit& fit, const TurnWords::Style& style) {
  Table table{
      {{tr("Term")},
       {tr("Estimate") + '\n' + style.delta_unit,
        tr("What the factor adds, other things equal. Positions are against an undercard.")},
       {tr("Ordinary\nerror"), tr("The standard error if every card were independent.")},
       {tr("Clustered\nerror"),
        tr("The standard error that allows for one flop's cards being alike.")},
       {"p", tr("The chance of so large an estimate if the factor did nothing.")},
       {tr("Note")}}};
  for (const Term& term : fit.terms) {
    const auto reason = term.why_not_estimable();
    table.rows.push_back(
        {{.text = term.factor ? TurnWords::factor(*term.factor).title : tr("intercept"),
          .bold = term.p.value_or(1) < 0.05},
         signed_cell(term.estimate, 3, style.scale),
         number_cell(term.std_error, 3, style.scale),
         number_cell(term.clustered_std_error, 3, style.scale),
         number_cell(term.p, 4),
         {.text = reason ? translated(*reason) : QString(), .quiet = true}});
  }
  table.hide_empty_columns();
  return table;
}

Table FitTables::worst(const Fit& fit, const TurnWords::Style& style) {
  Table table{{{tr("Flop"), tr("Click a row to open its flop.")},
               {tr("Turn card")},
               style.delta_column(),
               {tr("Model")},
               {tr("Miss")}}};
  for (const Misfit& card : fit.worst) {
    table.rows.push_back({{.text = cards_text(card.flop.cards()), .has_cards = true},
                          {.text = card_text(card.card), .has_cards = true},
                          style.delta(card.delta),
                          style.delta(card.fitted),
                          style.delta(card.delta - card.fitted)});
  }
  return table;
}

Plot FitTables::coefficients(const Fit& fit, const TurnWords::Style& style) {
  Plot plot{.x = {tr("%1 (%2), with 95% intervals").arg(style.name, style.delta_unit)},
            .guides = {{Qt::Vertical, 0}},
            .names_rows = true};
  std::vector<Tick> ticks;
  double least = 0;
  double most = 0;
  for (const holdem::Term& term : std::views::reverse(fit.terms)) {
    if (!term.factor) continue;
    ticks.push_back({static_cast<double>(ticks.size()), TurnWords::factor(*term.factor).title});
    if (!term.estimate) continue;
    const double estimate = *term.estimate * style.scale;
    const double margin = term.margin.value_or(0) * style.scale;
    plot.markers.push_back(
        {.at = {estimate, ticks.back().value},
         .color = theme::solid(term.p.value_or(1) < 0.05 ? theme::Hue::blue : theme::Hue::slate),
         .radius = 4.5,
         .whisker = margin});
    least = std::min(least, estimate - margin);
    most = std::max(most, estimate + margin);
  }
  plot.x.span(least, most == least ? 1 : most);
  plot.y = {{}, -0.6, static_cast<double>(ticks.size()) - 0.4, fixed_ticks(ticks)};
  return plot;
}

QString FitTables::summary(const Fit& fit) {
  return tr("R² %1 over %2 rows (flops: %3).")
             .arg(fit.r_squared ? fixed(*fit.r_squared, 4) : tr("undefined"), fixed(fit.rows, 0),
                  fixed(fit.flops, 0)) +
         ' ' +
         (fit.uses_clusters ? tr("P-values and intervals use the clustered errors.")
                            : tr("P-values and intervals use the ordinary errors."));
}

}  // namespace explorer::ui
