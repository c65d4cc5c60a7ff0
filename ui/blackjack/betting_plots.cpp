#include "ui/blackjack/betting_plots.hpp"

#include "ui/blackjack/count_words.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {

using namespace blackjack;

Tiers BettingPlots::ramp(const BettingModel::Figures& figures, double spread) {
  const auto& [request, played] = *figures.bets.played;
  const QString kind = CountWords::kind(request.table.tags);
  Tiers tiers{.title = tr("%1 before the round; the ends take in all beyond").arg(kind),
              .tiers = {{tr("Your bet, in units: drag the bars")},
                        {tr("How often, %"), {}, 1},
                        {tr("Your edge, %"), {}, 1, true}},
              .reach = spread};
  for (const CountRow& row : played.rows) {
    const double bet = figures.bets.ramp.bet(row.count);
    tiers.categories << signed_fixed(row.count, 0);
    tiers.tiers[0].values.emplace_back(bet);
    tiers.tiers[1].values.emplace_back(100 * row.frequency.value);
    // An edge that is mostly noise would set the scale for all the others.
    constexpr double kMostError = 0.02;
    tiers.tiers[2].values.push_back(row.edge && row.edge->error < kMostError
                                        ? std::optional(100 * row.edge->value)
                                        : std::nullopt);
    QStringList tip{kind + ' ' + tiers.categories.back(),
                    tr("Bet: %1").arg(CountWords::money(bet * figures.bets.stakes.unit)),
                    tr("How often: %1").arg(CountWords::estimate(row.frequency * 100, "%"))};
    if (row.edge) tip << tr("Edge: %1").arg(CountWords::estimate(*row.edge * 100, "%"));
    tiers.tips << tip.join('\n');
  }
  return tiers;
}

Table BettingPlots::count_table(const BettingModel::Bets& bets) {
  Table table{{{CountWords::kind(bets.played->request.table.tags)},
               {tr("Units")},
               {tr("How often, %")},
               {tr("Your edge, %")},
               {tr("Its error")}}};
  for (const CountRow& row : bets.played->value.rows) {
    table.rows.push_back({number_cell(row.count, 0), number_cell(bets.ramp.bet(row.count), 1),
                          percent_cell(row.frequency.value, 3),
                          row.edge ? percent_cell(row.edge->value, 3) : Cell(),
                          row.edge ? percent_cell(row.edge->error, 3) : Cell()});
  }
  return table;
}

Plot BettingPlots::fan(const BettingModel::Figures& figures) {
  const Stakes& stakes = figures.bets.stakes;
  const QColor blue = theme::solid(theme::Hue::blue);
  Plot plot{.x = {tr("Hours"), 0, stakes.hours},
            .lines = {{.name = tr("Median"), .color = blue}},
            .bands = {{tr("9 in 10"), theme::tint(theme::Hue::blue, 0.6)},
                      {tr("Half"), theme::tint(theme::Hue::blue, 1.3)}},
            .guides = {{.at = stakes.bankroll}}};
  constexpr std::size_t kMedian = kFanShares.size() / 2;
  double highest = stakes.bankroll;
  for (const auto& [hours, ruined, bankrolls] : figures.fan) {
    plot.lines[0].points << QPointF(hours, bankrolls[kMedian]);
    for (std::size_t band = 0; band < plot.bands.size(); ++band) {
      plot.bands[band].outline.prepend({hours, bankrolls[band]});
      plot.bands[band].outline.append({hours, bankrolls[bankrolls.size() - 1 - band]});
    }
    highest = std::max(highest, bankrolls.back());
  }
  // In round steps, so that the axis mostly holds still during a drag.
  const double step = round_step(highest / 4);
  plot.y = {{}, 0, std::ceil(highest / step) * step};
  plot.describe = [fan = figures.fan](int index) {
    const auto& [hours, ruined, bankrolls] = fan[index];
    return tr("After %1 hours: median %2\n9 in 10 between %3 and %4\nRuined: %5")
        .arg(fixed(hours, 0), fixed(bankrolls[kMedian], 0), fixed(bankrolls.front(), 0),
             fixed(bankrolls.back(), 0), percent(ruined, 1));
  };
  return plot;
}

Table BettingPlots::fan_table(const std::vector<FanPoint>& fan) {
  Table table{{{tr("Hours")}, {tr("Ruined %")}}};
  for (const double share : kFanShares)
    table.columns.push_back({tr("Percentile %1").arg(fixed(100 * share, 0))});
  for (const FanPoint& point : fan) {
    auto& row = table.rows.emplace_back(
        std::vector{number_cell(point.hours, 1), percent_cell(point.ruined, 2)});
    for (const double bankroll : point.bankrolls) row.push_back(number_cell(bankroll, 0));
  }
  return table;
}

}  // namespace explorer::ui
