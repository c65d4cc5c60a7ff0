#include "ui/video_poker/bankroll_plots.hpp"

#include "ui/design/theme.hpp"

namespace explorer::ui {

using namespace video_poker;

Table BankrollPlots::risks(const BankrollModel::Trip& trip, const RiskComparison& both) {
  const QString quantile_tip =
      tr("The final bankroll, in coins, that this share of sessions does not pass.");
  Table table{{{tr("Strategy")},
               {tr("Go broke %"), tr("Left unable to bet, at or before the last hand.")},
               {tr("Royal first %"), tr("A royal comes before you go broke or stop.")},
               {tr("End ahead %")},
               {tr("Worst 5% (coins)"), quantile_tip},
               {tr("Median (coins)"), quantile_tip},
               {tr("Top 5% (coins)"), quantile_tip}}};
  const auto add = [&](const Cell& name, const Risk& risk) {
    table.rows.push_back({name, percent_cell(risk.broke, 3), percent_cell(risk.royal_first, 3),
                          percent_cell(risk.ahead, 3), number_cell(risk.quantile(0.05), 0),
                          number_cell(risk.quantile(0.5), 0), number_cell(risk.quantile(0.95), 0)});
  };
  if (!trip.play.is_best()) add({tr("Chosen")}, both.chosen);
  add({.text = tr("Best payout"), .best = true}, both.best);
  return table;
}

Plot BankrollPlots::final_bankroll(const BankrollModel::Trip& trip, const BankrollBins& bins) {
  const double start = trip.session.bankroll;
  const double end = bins.first + bins.width * static_cast<double>(bins.chosen.size());
  Plot plot{
      .x = {tr("Coins"), std::min(bins.first, start), 1.02 * std::max(end, start)},
      .y = {tr("Chance per %1 coins").arg(short_number(bins.width)), 0, 1e-6, round_ticks("%")},
      .guides = {{Qt::Vertical, start, tr("Start")}}};
  const auto add = [&](Plot::Line line, const std::vector<double>& chances) {
    for (int bin = 0; bin < std::ssize(chances); ++bin)
      line.points << QPointF(bins.first + (bin + 0.5) * bins.width, 100 * chances[bin]);
    plot.y.high = std::max(plot.y.high, 110 * std::ranges::max(chances));
    plot.lines.push_back(line);
  };
  if (trip.play.is_best()) {
    add({tr("Best payout"), {}, theme::accent()}, bins.best);
  } else {
    add({tr("Chosen"), {}, theme::accent()}, bins.chosen);
    add({tr("Best payout"), {}, theme::best_mark(), true}, bins.best);
  }
  plot.describe = [points = plot.lines.front().points](int bin) {
    return short_number(points[bin].x()) + ": " + fixed(points[bin].y(), 3) + '%';
  };
  return plot;
}

QString BankrollPlots::royals(int at_least) {
  return at_least == 0 ? tr("No royal") : tr("%1 or more").arg(at_least);
}

Plot BankrollPlots::royals_by_hours(const BankrollModel::Wait& wait) {
  constexpr int kPoints = 120;
  using enum theme::Hue;
  Plot plot{.x = {tr("Hours played"), 0,
                  std::max({4 * wait.hours_a_royal().value_or(0), 1.1 * wait.hours, 1.0})},
            .y = {tr("Chance"), 0, 102, round_ticks("%")},
            .guides = {{Qt::Vertical, wait.hours}}};
  for (int count = 0; const theme::Hue hue : {slate, blue, teal, purple}) {
    Plot::Line line{royals(count), {}, theme::solid(hue), count == 0};
    for (int point = 0; point <= kPoints; ++point)
      line.points << QPointF(plot.x.high * point / kPoints,
                             100 * wait.chance(count, plot.x.high * point / kPoints));
    plot.lines.push_back(line);
    ++count;
  }
  return plot;
}

}  // namespace explorer::ui
