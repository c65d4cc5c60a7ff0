#include "ui/video_poker/money/bankroll_plots.hpp"

#include "ui/design/theme.hpp"
#include "ui/video_poker/scales.hpp"

namespace explorer::ui {

using namespace video_poker;

Plot BankrollPlots::final_bankroll(const BankrollModel::Trip& trip,
                                   const BankrollModel::Risks& risks) {
  const BankrollBins& bins = risks.bins;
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
  if (risks.both.is_best) {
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

Plot BankrollPlots::royals_by_hours(const BankrollModel::Wait& wait) {
  constexpr int kPoints = 120;
  using enum theme::Hue;
  Plot plot{
      .x = {tr("Hours played"), 0,
            std::max({4 * wait.account.money.cycle_hours.value_or(0), 1.1 * wait.hours, 1.0})},
      .y = {tr("Chance"), 0, 102, round_ticks("%")},
      .guides = {{Qt::Vertical, wait.hours}}};
  plot.lines.push_back({tr("No royal"), {}, theme::solid(slate), true});
  for (const theme::Hue hue : {blue, teal, purple})
    plot.lines.push_back({tr("%1 or more").arg(plot.lines.size()), {}, theme::solid(hue)});
  for (int point = 0; point <= kPoints; ++point) {
    const double hours = plot.x.high * point / kPoints;
    const RoyalCounts counts = wait.counts(hours);
    plot.lines.front().points << QPointF(hours, 100 * counts.exactly(0));
    for (int count = 1; count < std::ssize(plot.lines); ++count)
      plot.lines[count].points << QPointF(hours, 100 * counts.at_least(count));
  }
  return plot;
}

Plot BankrollPlots::tournament(const TargetChances& found) {
  const auto place = [](const TargetChances::Try& tried) {
    return QPointF(LogScale::place(tried.strategy_royal), 100 * tried.chance);
  };
  Plot plot{.x = LogScale::axis(found.tries.back().strategy_royal),
            .y = {.ticks = round_ticks("%")},
            .lines = {{tr("Chance"), {}, theme::accent()}}};
  plot.x.title = tr("Strategy value");
  for (const TargetChances::Try& tried : found.tries) plot.lines.front().points << place(tried);
  plot.y.span(0, std::max(0.01, 115 * found.best.chance));
  plot.y.low = 0;
  plot.markers.push_back({.at = place(found.best),
                          .label = tr("Best at %1").arg(short_number(found.best.strategy_royal)),
                          .color = theme::best_mark(),
                          .stressed = true});
  if (found.chosen.strategy_royal != found.best.strategy_royal)
    plot.markers.push_back({place(found.chosen), tr("Chosen"), theme::text(), 4, Qt::AlignBottom});
  plot.describe = [tries = found.tries](int point) {
    return tr("Strategy value %1\nChance %2")
        .arg(short_number(tries[point].strategy_royal), percent(tries[point].chance, 3));
  };
  return plot;
}

}  // namespace explorer::ui
