#include "ui/video_poker/waiting_view.hpp"

#include "core/video_poker/risk/waiting.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/line_chart.hpp"
#include "ui/common/theme.hpp"

namespace explorer::ui {

using namespace video_poker;

WaitingView::WaitingView(Inputs& inputs)
    : pace_(number_field({1, 1e5}, 400)),
      hours_(number_field({0, 1e6}, 100)),
      start_(optional_number_field({0, Game::kMostRoyal}, {})),
      mean_(optional_number_field({0, Game::kMostRoyal}, {})),
      target_(number_field({0, Game::kMostRoyal}, 8500)),
      meter_(new Figure(
          "meter-chance", tr("Chance that the meter gets there"),
          tr("The meter grows steadily, so its value at a hit is its start plus an exponential."))),
      cycle_(new Note(Note::Tone::plain)),
      chart_(new LineChart("waiting", tr("Chance of royals by hours played"))) {
  for (const auto& [name, field] : {std::pair<QString, Field*>("hands-an-hour", pace_),
                                    {"hours", hours_},
                                    {"meter-start", start_},
                                    {"meter-mean", mean_},
                                    {"meter-target", target_}}) {
    inputs.add(name, field);
    field->setFixedWidth(100);
    connect(field, &Field::accepted, this, [this] { invalidate(); });
  }
  QBoxLayout* figures = row_of({});
  for (int royals = 0; royals < std::ssize(royals_); ++royals) {
    royals_[royals] =
        new Figure(QString("royals-%1").arg(royals),
                   royals == 0 ? tr("No royal") : tr("%1 or more").arg(royals),
                   tr("With the chosen strategy. Royals arrive as a Poisson process."));
    figures->addWidget(royals_[royals], 1);
  }
  auto* meter =
      row_of({label_for(start_, tr("Starts at")),
              start_,
              label_for(mean_, tr("Mean at a hit"), tr("Left blank, this is the progressive.")),
              mean_,
              label_for(target_, tr("Passes")),
              target_,
              {},
              {meter_, 8}});
  setLayout(column_of({row_of({label_for(pace_, tr("Hands an hour")),
                               pace_,
                               label_for(hours_, tr("Hours played")),
                               hours_,
                               {cycle_, 1}}),
                       pace_->problem(),
                       hours_->problem(),
                       figures,
                       {chart_, 1},
                       new Note(Note::Tone::heading, tr("The meter, in one cycle")),
                       meter,
                       start_->problem(),
                       mean_->problem(),
                       target_->problem()}));
}

void WaitingView::refresh(const PokerScene& scene) {
  show_royals(scene.chosen().royal_chance);
  show_meter(scene);
}

void WaitingView::show_royals(double royal_chance) {
  constexpr int kPoints = 120;
  const double pace = pace_->value();
  const double hours = hours_->value();
  const double cycle = royal_chance > 0 ? 1 / royal_chance / pace : 0;
  cycle_->say(cycle > 0 ? tr("A royal comes every %1 hours on average.").arg(fixed(cycle, 1))
                        : tr("This strategy never draws a royal."));
  Plot plot{.x = {tr("Hours played"), 0, std::max({4 * cycle, 1.1 * hours, 1.0})},
            .y = {tr("Chance"), 0, 102, round_ticks("%")},
            .guides = {{Qt::Vertical, hours}}};
  for (int royals = 0; royals < std::ssize(royals_); ++royals) {
    const auto chance = [&](double played) {
      const double at_least = chance_of_royals(std::max(1, royals), played * pace, royal_chance);
      return royals == 0 ? 1 - at_least : at_least;
    };
    royals_[royals]->set(percent(chance(hours), 1), chance(hours));
    Plot::Line line{
        royals_[royals]->accessibleName(),
        {},
        theme::solid(royals == 0 ? theme::Hue::slate : static_cast<theme::Hue>(royals - 1)),
        royals == 0};
    for (int point = 0; point <= kPoints; ++point)
      line.points << QPointF(plot.x.high * point / kPoints,
                             100 * chance(plot.x.high * point / kPoints));
    plot.lines.push_back(line);
  }
  chart_->set_subject(scene()->title());
  chart_->set_plot(std::move(plot));
}

void WaitingView::show_meter(const PokerScene& scene) {
  // A standard machine's royal starts at 800 bets.
  const double usual_start =
      scene.game().meter_start > 0 ? scene.game().meter_start : 800.0 * scene.game().bet;
  start_->setPlaceholderText(plain_number(usual_start));
  mean_->setPlaceholderText(plain_number(scene.royal()));
  const double start = start_->value().value_or(usual_start);
  const double mean = mean_->value().value_or(scene.royal());
  mean_->set_problem(mean <= start
                         ? tr("Give a mean above the start: with this one the meter never grows.")
                         : QString());
  const double chance = chance_meter_passes(target_->value(), start, mean);
  meter_->set(mean > start ? percent(chance, 1) : QString(), chance);
}

}  // namespace explorer::ui
