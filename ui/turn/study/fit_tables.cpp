#include "ui/turn/study/fit_tables.hpp"

#include "ui/design/theme.hpp"
#include "ui/turn/tables.hpp"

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
        {{.text = term.factor ? TurnWords::any_factor(*term.factor).title : tr("intercept"),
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

Table FitTables::differences(const Comparison& comparison, Measure measure,
                             const TurnWords::Style& style) {
  const Table::Column margin{"±", tr("Half of the 95% interval.")};
  const auto in_unit = [&](const QString& title, const Subject& subject) {
    return Table::Column{
        title + '\n' +
        (measure == Measure::ev ? translated(subject.chip_unit()) : style.delta_unit)};
  };
  const auto& [first, second] = comparison.sides;
  Table table{{{tr("Term")},
               in_unit("A", first.subject),
               margin,
               in_unit("B", second.subject),
               margin,
               {"A − B"},
               margin}};
  for (const auto& [factor, size, its_margin] : comparison.differences[measure]) {
    std::vector<Cell> row{{TurnWords::any_factor(factor).title}};
    const auto add = [&](std::optional<double> estimate, std::optional<double> half_interval) {
      row.insert(row.end(), {style.delta(estimate), style.value(half_interval)});
      row.back().quiet = true;
    };
    for (const Regression& side : comparison.sides) {
      const Term& term = side.fits[measure]->terms[table.rows.size() + 1];
      add(term.estimate, term.margin);
    }
    add(size, its_margin);
    row[0].bold = row[5].bold = its_margin && std::abs(*size) > *its_margin;
    table.rows.push_back(std::move(row));
  }
  table.hide_empty_columns();
  return table;
}

QColor FitTables::side_color(std::size_t side) {
  return theme::solid(side == 0 ? theme::Hue::blue : theme::Hue::purple);
}

Bars FitTables::bet_mixes(const Regression& regression) {
  std::vector<std::pair<QString, std::vector<double>>> mixes(regression.shares.size());
  std::ranges::transform(regression.shares, mixes.begin(), [](const FactorShare& share) {
    return std::pair(TurnWords::any_factor(share.factor).title, share.bet_mix);
  });
  return TurnTables::bet_mixes(regression.bets, mixes);
}

Plot FitTables::coefficients(const std::vector<const Fit*>& fits, const TurnWords::Style& style) {
  constexpr double kApart = 0.36;  // Two sides' markers, in rows.
  Plot plot{.x = {tr("%1 (%2), with 95% intervals").arg(style.name, style.delta_unit)},
            .guides = {{Qt::Vertical, 0}},
            .names_rows = true};
  const bool is_alone = fits.size() == 1;
  std::vector<Tick> ticks;
  double least = 0;
  double most = 0;
  for (std::size_t place = fits.front()->terms.size(); place-- > 1;) {
    ticks.push_back({static_cast<double>(ticks.size()),
                     TurnWords::any_factor(*fits.front()->terms[place].factor).title});
    for (std::size_t side = 0; side < fits.size(); ++side) {
      const Term& term = fits[side]->terms[place];
      if (!term.estimate) continue;
      const double estimate = *term.estimate * style.scale;
      const double margin = term.margin.value_or(0) * style.scale;
      const double lift = is_alone ? 0 : kApart * (0.5 - static_cast<double>(side));
      plot.markers.push_back({.at = {estimate, ticks.back().value + lift},
                              .color = !is_alone || term.p.value_or(1) < 0.05
                                           ? side_color(side)
                                           : theme::solid(theme::Hue::slate),
                              .radius = is_alone ? 4.5 : 3.5,
                              .whisker = margin});
      least = std::min(least, estimate - margin);
      most = std::max(most, estimate + margin);
    }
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
