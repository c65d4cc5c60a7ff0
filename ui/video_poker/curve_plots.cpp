#include "ui/video_poker/curve_plots.hpp"

#include <cmath>

#include "core/video_poker/line_titles.hpp"
#include "ui/common/format.hpp"
#include "ui/common/theme.hpp"
#include "ui/video_poker/log_slider.hpp"

namespace explorer::ui {
namespace {

using namespace video_poker;

// The axis is linear in frequency, which keeps the rare end short, and is labelled "1 in N".
std::vector<Tick> frequency_ticks(double low, double high, int room) {
  std::vector<Tick> ticks;
  const double gap = (high - low) / std::max(2, room);
  for (double target = std::max(low, 0.0) + gap / 2; target < high && std::ssize(ticks) <= room;) {
    const double digit = round_step(gap / (target * target) / 4);
    const double every = std::max(digit, std::floor(1 / target / digit) * digit);
    if (1 / every < high && 1 / every >= target)
      ticks.push_back({1 / every, "1/" + short_number(every)});
    target = std::max(target, 1 / every) + gap;
  }
  return ticks;
}

QList<QPointF> payout_points(const Analysis& analysis,
                             const std::function<double(const Step&)>& x_of) {
  const std::vector<Step>& steps = analysis.curve().steps();
  const double royal = analysis.game().royal();
  QList<QPointF> points(std::ssize(steps));
  std::ranges::transform(steps, points.data(), [&](const Step& step) {
    return QPointF(x_of(step), 100 * analysis.curve().expected_return(step, royal));
  });
  return points;
}

Axis payout_axis(const PokerScene& scene, bool whole_curve) {
  constexpr double kPointsInView = 7;
  const double best = 100 * scene.payout(scene.best());
  double low =
      std::min(best - std::max(kPointsInView, 0.07 * best), 100 * scene.payout(scene.chosen()));
  double high = best > 88 ? std::max(best, 100.0) : best;
  if (whole_curve) {
    low = 100 * std::min(scene.payout(scene.curve().steps().front()),
                         scene.payout(scene.curve().steps().back()));
    high = std::max(high, 100.0);
  }
  if (scene.pinned) {
    const double royal = scene.pinned->game().royal();
    const double pinned_best =
        100 * scene.pinned->curve().expected_return(scene.pinned->curve().at(royal), royal);
    low = std::min(low, pinned_best - 2);
    high = std::max(high, pinned_best);
  }
  // Round ends hold the axis still while the curve moves under the slider.
  const double step = round_step(std::max(high - low, 1.0) / 8);
  return {CurvePlots::tr("Payout"), std::floor(low / step - 0.1) * step,
          std::ceil(high / step + 0.4) * step, round_ticks("%")};
}

}  // namespace

Plot CurvePlots::common(const PokerScene& scene, bool whole_curve,
                        const std::function<double(const Step&)>& x_of) {
  Plot plot{.y = payout_axis(scene, whole_curve), .guides = {{Qt::Horizontal, 100, "100%"}}};
  plot.lines.push_back({scene.pinned ? translated(game_title(scene.game())) : QString(),
                        payout_points(scene.analysis, x_of), theme::solid(theme::Hue::blue)});
  if (scene.pinned)
    plot.lines.push_back({tr("Pinned: %1").arg(translated(game_title(scene.pinned->game()))),
                          payout_points(*scene.pinned, x_of), theme::solid(theme::Hue::purple),
                          true});
  plot.markers.push_back({{x_of(scene.best()), 100 * scene.payout(scene.best())},
                          tr("Best: %1").arg(percent(scene.payout(scene.best()), 2)),
                          theme::best(),
                          7});
  if (&scene.chosen() != &scene.best()) {
    plot.markers.push_back({{x_of(scene.chosen()), 100 * scene.payout(scene.chosen())},
                            tr("Chosen: %1").arg(percent(scene.payout(scene.chosen()), 2)),
                            theme::text(),
                            5.5,
                            Qt::AlignTop | Qt::AlignRight});
  }
  plot.describe = [scene](int index) {
    const Step& step = scene.curve().steps()[index];
    return tr("Strategy value %1\nOne royal in %2\nPayout %3")
        .arg(short_number(scene.curve().round_value(step)),
             step.royal_every() ? fixed(*step.royal_every(), 0) : "–",
             percent(scene.payout(step), 3));
  };
  return plot;
}

Plot CurvePlots::payout_by_frequency(const PokerScene& scene, bool whole_curve,
                                     const std::vector<Overtake>& big_steps) {
  Plot plot = common(scene, whole_curve, &Step::royal_chance);
  plot.x = {.title = tr("Royal frequency"), .ticks = frequency_ticks};
  double least = scene.best().royal_chance;
  double most = least;
  for (const Plot::Line& line : plot.lines) {
    for (const QPointF& point : line.points) {
      if (point.y() < plot.y.low) continue;
      least = std::min(least, point.x());
      most = std::max(most, point.x());
    }
  }
  constexpr double kRound = 2e-6;
  plot.x.low = std::max(0.0, std::floor(least / kRound - 0.2) * kRound);
  plot.x.high = std::ceil(most / kRound + 0.2) * kRound;
  for (const Overtake& overtake : big_steps) {
    const Step& step = scene.curve().at(overtake.threshold);
    plot.markers.push_back({{step.royal_chance, 100 * scene.payout(step)},
                            translated(overtake.text),
                            theme::solid(theme::Hue::teal),
                            4,
                            Qt::AlignBottom | Qt::AlignLeft});
  }
  return plot;
}

Plot CurvePlots::by_strategy_value(const PokerScene& scene, bool whole_curve) {
  const auto place = [](const Step& step) { return LogScale::place(step.from); };
  Plot plot = common(scene, whole_curve, place);
  plot.markers.front().at.setX(LogScale::place(scene.royal()));
  if (plot.markers.size() > 1) plot.markers.back().at.setX(LogScale::place(scene.strategy_royal));
  std::vector<Tick> ticks{{LogScale::place(0), "0"}};
  for (int power = 2; power < 10; ++power)
    ticks.push_back({1.0 * power, fixed(std::pow(10.0, power), 0)});
  plot.x = {tr("Strategy value"), LogScale::place(0) - 0.05,
            LogScale::place(std::max(
                {whole_curve ? LogScale::kMost : 2e5, scene.royal(), scene.strategy_royal})) +
                0.1,
            fixed_ticks(ticks)};

  Plot::Line frequency{tr("Royal frequency"), {}, theme::solid(theme::Hue::teal), false, true};
  for (const Step& step : scene.curve().steps())
    frequency.points << QPointF(place(step), step.royal_chance);
  plot.right = {.title = frequency.name, .ticks = frequency_ticks};
  plot.right->span(frequency.points);
  if (!scene.pinned) plot.lines.front().name = tr("Payout");
  plot.lines.push_back(std::move(frequency));
  for (Plot::Line& line : plot.lines) line.stepped = true;
  return plot;
}

}  // namespace explorer::ui
