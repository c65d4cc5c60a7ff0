#include "ui/video_poker/risk_view.hpp"

#include <cmath>

#include "core/common/try.hpp"
#include "ui/common/busy_overlay.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/line_chart.hpp"
#include "ui/common/table_view.hpp"
#include "ui/common/theme.hpp"

namespace explorer::ui {
namespace {

using namespace video_poker;

Result<std::pair<Risk, Risk>> chosen_and_best(const PokerScene& scene, const Session& session,
                                              std::stop_token stop) {
  EXPLORER_TRY(const Risk chosen, assess_risk(scene.analysis.outcomes(scene.strategy_royal),
                                              scene.game().bet, session, stop));
  if (&scene.chosen() == &scene.best()) return std::pair(chosen, chosen);
  EXPLORER_TRY(const Risk best, assess_risk(scene.analysis.outcomes(scene.royal()),
                                            scene.game().bet, session, stop));
  return std::pair(chosen, best);
}

}  // namespace

RiskView::RiskView(JobRunner& runner, Inputs& inputs)
    : job_(new Job(runner, this)),
      bankroll_(number_field({1, Session::kMostBankroll, true}, 3000)),
      hands_(number_field({1, Session::kMostHands, true}, 4000)),
      table_(new TableView("risk", tr("Risk"))),
      chart_(new LineChart("final-bankroll", tr("Final bankroll"))),
      caveat_(new Note(Note::Tone::quiet)) {
  for (const auto& [name, field] : {std::pair("bankroll", bankroll_), {"session-hands", hands_}}) {
    inputs.add(name, field);
    field->setFixedWidth(100);
    connect(field, &Field::accepted, this, [this] { invalidate(); });
  }
  table_->fix_height_to_rows();
  auto* results = new QWidget;
  results->setLayout(column_of({table_, {chart_, 1}, caveat_}));
  setLayout(column_of({row_of({label_for(bankroll_, tr("Bankroll (coins)")),
                               bankroll_,
                               label_for(hands_, tr("Hands to play")),
                               hands_,
                               {}}),
                       bankroll_->problem(),
                       hands_->problem(),
                       {results, 1}}));
  new BusyOverlay(*job_, results);
}

void RiskView::refresh(const PokerScene& scene) {
  caveat_->say(scene.game().has_wheel()
                   ? tr("The wheel counts as its mean, so its own spread is left out.")
                   : QString());
  const Session session{static_cast<int>(bankroll_->value()), static_cast<int>(hands_->value())};
  job_->run(
      [scene, session](std::stop_token stop) { return chosen_and_best(scene, session, stop); },
      [this](const Result<std::pair<Risk, Risk>>& risks) {
        bankroll_->set_problem({});
        hands_->set_problem({});
        if (!risks) {
          (risks.error().field == "bankroll" ? bankroll_ : hands_)
              ->set_problem(translated(risks.error().cause));
          return;
        }
        show_table(risks->first, risks->second);
        show_chart(risks->first, risks->second);
      });
}

void RiskView::show_table(const Risk& chosen, const Risk& best) {
  const QString quantile_tip =
      tr("The final bankroll, in coins, that this share of sessions does not pass.");
  Table table{{{tr("Strategy")},
               {tr("Go broke %"), tr("Left unable to bet, at or before the last hand.")},
               {tr("Royal first %"), tr("A royal comes before you go broke or stop.")},
               {tr("End ahead %")},
               {tr("Worst 5% (coins)"), quantile_tip},
               {tr("Median (coins)"), quantile_tip},
               {tr("Top 5% (coins)"), quantile_tip}}};
  for (const Risk* risk : {&chosen, &best}) {
    table.rows.push_back(
        {{.text = risk == &best ? tr("Best payout") : tr("Chosen"), .best = risk == &best},
         percent_cell(risk->broke, 3),
         percent_cell(risk->royal_first, 3),
         percent_cell(risk->ahead, 3),
         number_cell(risk->quantile(0.05), 0),
         number_cell(risk->quantile(0.5), 0),
         number_cell(risk->quantile(0.95), 0)});
  }
  table_->set_table(table);
}

void RiskView::show_chart(const Risk& chosen, const Risk& best) {
  constexpr int kBins = 100;
  const auto top_of = [](const Risk& risk) {
    return risk.quantile(0.995 * (1 - risk.off_the_chart)).value_or(0);
  };
  const auto bottom_of = [](const Risk& risk) { return risk.quantile(1e-4).value_or(0); };
  const double top = 1.02 * std::max({top_of(chosen), top_of(best), bankroll_->value()});
  const double bottom = std::min({bottom_of(chosen), bottom_of(best), bankroll_->value()});
  const double width = std::ceil(round_step((top - bottom) / kBins) / chosen.step) * chosen.step;
  Plot plot{.x = {tr("Final bankroll of those not broke (coins)"),
                  std::floor(bottom / width) * width, top},
            .y = {tr("Chance per %1 coins").arg(short_number(width)), 0, 1e-6, round_ticks("%")},
            .guides = {{Qt::Vertical, bankroll_->value(), tr("Start")}}};
  for (const Risk* risk : {&chosen, &best}) {
    Plot::Line line{risk == &best ? tr("Best payout") : tr("Chosen"),
                    {},
                    risk == &best ? theme::best() : theme::solid(theme::Hue::blue),
                    risk == &best};
    std::vector<double> chances = risk->histogram(width, static_cast<int>(top / width) + 1);
    // Those who went broke would tower over the rest, and the table has them.
    chances.front() = std::max(0.0, chances.front() - risk->broke);
    for (int bin = static_cast<int>(bottom / width); bin < std::ssize(chances); ++bin)
      line.points << QPointF((bin + 0.5) * width, 100 * chances[bin]);
    plot.y.high = std::max(plot.y.high, 110 * std::ranges::max(chances));
    plot.lines.push_back(line);
  }

  plot.describe = [points = plot.lines.front().points](int bin) {
    return short_number(points[bin].x()) + ": " + fixed(points[bin].y(), 3) + '%';
  };
  chart_->set_subject(scene()->title());
  chart_->set_plot(std::move(plot));
}

}  // namespace explorer::ui
