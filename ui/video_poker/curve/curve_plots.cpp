#include "ui/video_poker/curve/curve_plots.hpp"

#include "core/video_poker/machine/game_titles.hpp"
#include "ui/common/format.hpp"
#include "ui/design/theme.hpp"
#include "ui/video_poker/curve/curve_tables.hpp"
#include "ui/video_poker/scales.hpp"
#include "ui/video_poker/words.hpp"

namespace explorer::ui {
namespace {

using namespace video_poker;

constexpr double kPointsUnderBest = 3.3;

// The axis is linear in frequency, which keeps the rare end short, and is labelled "1 in N".
std::vector<Tick> frequency_ticks(double low, double high, int room) {
  std::vector<Tick> ticks;
  const double gap = (high - low) / std::max(2, room);
  for (double target = std::max(low, 0.0) + gap / 2; target < high && std::ssize(ticks) <= room;) {
    const double digit = round_step(gap / (target * target) / 4);
    const double every = std::max(digit, std::floor(1 / target / digit) * digit);
    if (1 / every < high - gap / 4 && 1 / every >= target)
      ticks.push_back({1 / every, CurvePlots::tr("1 in %1").arg(short_number(every))});
    target = std::max(target, 1 / every) + gap;
  }
  return ticks;
}

QList<QPointF> payout_points(const Curve& curve, double royal,
                             const std::function<double(const Step&)>& x_of) {
  QList<QPointF> points(std::ssize(curve.steps()));
  std::ranges::transform(curve.steps(), points.data(), [&](const Step& step) {
    return QPointF(x_of(step), 100 * curve.expected_return(step, royal));
  });
  return points;
}

double best_percent(const Curve& curve, double royal) { return 100 * curve.best_return(royal); }

// Doubles the range toward a value until it holds it, so that a drag seldom moves the axis.
void widen_to(Axis& axis, double value) {
  constexpr double kMargin = 0.03;
  while (value < axis.low + kMargin * (axis.high - axis.low)) axis.low -= axis.high - axis.low;
  while (value > axis.high - kMargin * (axis.high - axis.low)) axis.high += axis.high - axis.low;
}

Axis payout_axis(const CurveScene& scene) {
  const Play& play = scene.play;
  const Curve& curve = play.curve();
  const MeterRange meters = usual_meters(play.game(), curve);
  double low = best_percent(curve, meters.low) - kPointsUnderBest;
  double high = std::max(100.0, best_percent(curve, meters.high));
  if (scene.is_whole)
    low = std::min(low, 100 * curve.expected_return(curve.steps().back(), meters.low));
  if (scene.pinned != nullptr) {
    const double pinned = best_percent(scene.pinned->curve(), scene.pinned->game().royal());
    low = std::min(low, pinned - 1);
    high = std::max(high, pinned);
  }
  Axis axis{{}, low, high + 0.07 * (high - low), round_ticks("%")};
  for (const Step* step : {&play.best(), &play.chosen()}) widen_to(axis, 100 * play.payout(*step));
  return axis;
}

Axis frequency_axis(const CurveScene& scene) {
  const Curve& curve = scene.play.curve();
  const Step& last = scene.is_whole
                         ? curve.steps().back()
                         : curve.most_royals_within(2 * kPointsUnderBest / 100,
                                                    usual_meters(scene.play.game(), curve).high);
  Axis axis{.ticks = frequency_ticks};
  axis.span(curve.steps().front().royal_chance,
            std::max(last.royal_chance, curve.steps().front().royal_chance + 5e-6));
  if (scene.pinned != nullptr)
    widen_to(axis, scene.pinned->curve().at(scene.pinned->game().royal()).royal_chance);
  for (const Step* step : {&scene.play.best(), &scene.play.chosen()}) {
    if (step->royal_chance > last.royal_chance)
      axis.high = std::max(axis.high, 1.03 * curve.steps().back().royal_chance);
  }
  return axis;
}

}  // namespace

Plot::Guide CurvePlots::break_even(double cash_back) {
  return {Qt::Horizontal, 100 * (1 - cash_back),
          cash_back > 0 ? tr("Break even, with cash back") : tr("Break even")};
}

Plot CurvePlots::common(const CurveScene& scene, const std::function<double(const Step&)>& x_of) {
  const Play& play = scene.play;
  const Curve& curve = play.curve();
  Plot plot{.y = payout_axis(scene), .guides = {break_even(scene.cash_back)}, .eases = true};
  plot.lines.push_back({.name = translated(game_title(play.game())),
                        .points = payout_points(curve, play.royal(), x_of),
                        .color = theme::accent(),
                        .width = 2.5});
  plot.markers.push_back(
      {.at = {x_of(play.best()), 100 * play.payout(play.best())},
       .label = tr("Best at %1: %2")
                    .arg(short_number(play.royal()), percent(play.payout(play.best()), 2)),
       .color = theme::best_mark(),
       .radius = 7,
       .stressed = true});
  if (!play.is_best()) {
    plot.markers.push_back({.at = {x_of(play.chosen()), 100 * play.payout(play.chosen())},
                            .label = tr("Chosen: %1").arg(percent(play.payout(play.chosen()), 2)),
                            .color = theme::text(),
                            .label_side = Qt::AlignTop | Qt::AlignRight,
                            .stressed = true});
  }
  if (scene.ghost)
    plot.lines.push_back({.points = payout_points(curve, *scene.ghost, x_of),
                          .color = theme::outline(),
                          .width = 1.2});
  if (scene.pinned != nullptr) {
    plot.lines.push_back({tr("Pinned: %1").arg(translated(game_title(scene.pinned->game()))),
                          payout_points(scene.pinned->curve(), scene.pinned->game().royal(), x_of),
                          theme::solid(theme::Hue::purple), true});
  }
  plot.describe = [play](int index) {
    const Step& step = play.curve().steps()[index];
    return tr("Strategy value %1\nOne royal in %2\nPayout %3")
        .arg(short_number(play.curve().round_value(step)), PokerWords::royal_every(step),
             percent(play.payout(step), 3));
  };
  return plot;
}

Plot CurvePlots::payout_by_frequency(const CurveScene& scene, const std::vector<Change>& labelled) {
  const Curve& curve = scene.play.curve();
  Plot plot = common(scene, &Step::royal_chance);
  plot.x = frequency_axis(scene);
  if (scene.ghost) {
    plot.markers.push_back(
        {{curve.at(*scene.ghost).royal_chance, best_percent(curve, *scene.ghost)},
         tr("%1, where the drag began").arg(short_number(*scene.ghost)),
         theme::outline(),
         4,
         Qt::AlignBottom});
  }
  for (const Change& change : labelled) {
    const Step& step = curve.at(change.threshold);
    plot.markers.push_back({{step.royal_chance, 100 * scene.play.payout(step)},
                            translated(change.shorthand),
                            theme::accent(),
                            3.5,
                            Qt::AlignBottom | Qt::AlignLeft});
    plot.markers.back().tip = CurveTables::explained(change);
  }
  return plot;
}

Plot CurvePlots::by_strategy_value(const CurveScene& scene) {
  const Play& play = scene.play;
  const auto place = [](const Step& step) { return LogScale::place(step.from); };
  Plot plot = common(scene, place);
  plot.markers.front().at.setX(LogScale::place(play.royal()));
  if (!play.is_best()) plot.markers.back().at.setX(LogScale::place(play.strategy_royal));
  plot.x = LogScale::axis(
      std::max({scene.is_whole ? LogScale::kMost : 2e5, play.royal(), play.strategy_royal}));

  Plot::Line frequency{.name = tr("Royal frequency"),
                       .color = theme::solid(theme::Hue::teal),
                       .on_right_axis = true};
  for (const Step& step : play.curve().steps())
    frequency.points << QPointF(place(step), step.royal_chance);
  plot.right = {.ticks = frequency_ticks};
  plot.right->span(frequency.points);
  if (scene.pinned == nullptr) plot.lines.front().name = tr("Payout");
  plot.lines.push_back(std::move(frequency));
  for (Plot::Line& line : plot.lines) line.stepped = true;
  return plot;
}

Plot CurvePlots::by_wheel(const Play& chase, double cash_back, const WheelSweep& sweep) {
  Plot plot{.x = {tr("Wheel's mean prize")},
            .y = {.ticks = round_ticks("%")},
            .right = Axis{tr("Cost of chasing (points)")},
            .lines = {{.name = tr("Best payout"), .color = theme::accent(), .width = 2.5},
                      {.name = tr("Cost of playing as if the royal paid %1")
                                   .arg(short_number(chase.strategy_royal)),
                       .color = theme::solid(theme::Hue::teal),
                       .on_right_axis = true},
                      {.name = tr("Cost of keeping royals at 1 in %1")
                                   .arg(PokerWords::royal_every(chase.chosen())),
                       .color = theme::solid(theme::Hue::purple),
                       .dashed = true,
                       .on_right_axis = true}},
            .guides = {break_even(cash_back)}};
  double most_cost = 1e-4;
  for (const WheelPoint& point : sweep.points) {
    plot.lines[0].points << QPointF(point.mean, 100 * point.best_return);
    plot.lines[1].points << QPointF(point.mean, 100 * point.cost());
    plot.lines[2].points << QPointF(point.mean, 100 * point.cost_of_same_rate);
    most_cost = std::max({most_cost, point.cost(), point.cost_of_same_rate});
  }
  plot.x.span(sweep.points.front().mean, sweep.points.back().mean);
  plot.y.span(plot.lines[0].points);
  plot.right->high = 250 * most_cost;  // Which keeps the costs under the payout's labels.
  if (sweep.break_even_mean > 0)
    plot.markers.push_back({.at = {*sweep.break_even_mean, 100 * (1 - cash_back)},
                            .label = tr("Breaks even at %1").arg(fixed(*sweep.break_even_mean, 1)),
                            .color = theme::accent(),
                            .label_side = Qt::AlignTop | Qt::AlignLeft,
                            .stressed = true});
  const double own = chase.game().wheel_mean;
  plot.markers.push_back(
      {.at = {own, 100 * chase.payout(chase.best())},
       .label = tr("Now %1: %2").arg(short_number(own), percent(chase.payout(chase.best()), 2)),
       .color = theme::text(),
       .label_side = Qt::AlignTop | Qt::AlignLeft,
       .stressed = true});
  plot.describe = [points = sweep.points](int index) {
    const WheelPoint& point = points[index];
    return tr("Wheel's mean %1\nBest payout %2\nChasing %3")
        .arg(short_number(point.mean), percent(point.best_return, 2),
             percent(point.chase_return, 2));
  };
  return plot;
}

}  // namespace explorer::ui
