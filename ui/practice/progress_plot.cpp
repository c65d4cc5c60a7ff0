#include "ui/practice/progress_plot.hpp"

#include <QDateTime>

#include "ui/common/format.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {
namespace {

QDateTime local_time(practice::Time time) {
  return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

QString minute_of(practice::Time time) { return local_time(time).toString("yyyy-MM-dd HH:mm"); }

// Answers are evenly spaced, since days of no practice would leave most of the chart empty. A line
// marks the first point of a day, where there is room for its date.
std::vector<Plot::Guide> day_guides(const practice::Progress& progress, const QString& format) {
  const double least_gap = progress.points.back().answers / 5.0;
  std::vector<Plot::Guide> guides;
  for (QDate day; const practice::ProgressPoint& point : progress.points) {
    const QDate date = local_time(point.time).date();
    if (std::exchange(day, date) != date &&
        (guides.empty() || point.answers - guides.back().at >= least_gap))
      guides.push_back({Qt::Vertical, 1.0 * point.answers, date.toString(format)});
  }
  return guides;
}

}  // namespace

Plot ProgressPlot::plot(const practice::Progress& progress, double base) {
  constexpr double kLeastTop = 0.1;
  Plot::Line loss{tr("Given up (left)"), {}, theme::solid(theme::Hue::rose)};
  Plot::Line right{.name = tr("Right answers (right)"),
                   .color = theme::solid(theme::Hue::blue),
                   .on_right_axis = true};
  double top = kLeastTop;
  for (const practice::ProgressPoint& point : progress.points) {
    loss.points << QPointF(point.answers, 100 * point.loss / base);
    right.points << QPointF(point.answers, 100 * point.share_right);
    top = std::max(top, loss.points.back().y());
  }
  Plot plot{.x = {{}, 0, 1.02 * progress.points.back().answers},
            .y = {{}, -0.04 * top, 1.3 * top, round_ticks("%")},
            .right = Axis{{}, -4, 130, fixed_ticks({{0, "0%"}, {50, "50%"}, {100, "100%"}})},
            .lines = {loss, right},
            .guides = day_guides(progress, tr("MMM d"))};
  plot.describe = [progress, base](int index) {
    const practice::ProgressPoint& point = progress.points.at(index);
    return tr("%1, answer %2: %3 given up, %4 right")
        .arg(minute_of(point.time), short_number(point.answers), percent(point.loss / base, 2),
             percent(point.share_right, 0));
  };
  return plot;
}

Table ProgressPlot::table(const practice::Progress& progress, double base) {
  Table table{{{tr("Answers")}, {tr("Time")}, {tr("Given up %")}, {tr("Right %")}}};
  for (const practice::ProgressPoint& point : progress.points) {
    table.rows.push_back({number_cell(point.answers, 0),
                          {minute_of(point.time)},
                          percent_cell(point.loss / base, 3),
                          percent_cell(point.share_right, 1)});
  }
  return table;
}

}  // namespace explorer::ui
