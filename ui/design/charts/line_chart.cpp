#include "ui/design/charts/line_chart.hpp"

#include <QCategoryAxis>
#include <QChart>
#include <QEasingCurve>
#include <QKeyEvent>
#include <QLineSeries>
#include <QMouseEvent>
#include <QToolTip>
#include <QWheelEvent>
#include <algorithm>
#include <cmath>
#include <ranges>

#include "ui/common/format.hpp"
#include "ui/design/charts/label_room.hpp"
#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {
namespace {

// A frame's time grows with its points, so keep those that are in view and some pixels apart.
QList<QPointF> thin(const QList<QPointF>& points, const Axis& x, const Axis& y, QSizeF pixels) {
  constexpr double kLeastPixels = 4;
  const double x_scale = pixels.width() / (x.high - x.low);
  const double y_scale = pixels.height() / (y.high - y.low);
  const auto apart = [&](QPointF a, QPointF b) {
    return std::abs(a.x() - b.x()) * x_scale + std::abs(a.y() - b.y()) * y_scale >= kLeastPixels;
  };
  const auto sides = [&](QPointF point) {
    return (point.x() < x.low ? 1 : 0) | (point.x() > x.high ? 2 : 0) |
           (point.y() < y.low ? 4 : 0) | (point.y() > y.high ? 8 : 0);
  };
  QList<QPointF> kept;
  kept.reserve(1024);
  for (qsizetype i = 0; i < points.size(); ++i) {
    if (i > 0 && i + 1 < points.size()) {
      if (!apart(kept.constLast(), points[i]) && !apart(points[i], points[i + 1])) continue;
      if ((sides(kept.constLast()) & sides(points[i]) & sides(points[i + 1])) != 0) continue;
    }
    kept << points[i];
  }
  return kept;
}

QList<QPointF> as_stairs(const QList<QPointF>& points, double end) {
  QList<QPointF> stairs;
  for (qsizetype i = 0; i < points.size(); ++i) {
    stairs << points[i]
           << QPointF(i + 1 < points.size() ? points[i + 1].x() : std::max(end, points[i].x()),
                      points[i].y());
  }
  return stairs;
}

bool is_named(const Plot::Line& line) { return !line.name.isEmpty(); }

bool has_legend(const Plot& plot) {
  return std::ranges::count_if(plot.lines, is_named) > 1 || !plot.bands.empty();
}

int row_names_width(const Plot& plot, const QFontMetrics& metrics) {
  if (!plot.names_rows) return 0;
  int widest = 0;
  for (const Tick& row : plot.y.ticks(plot.y.low, plot.y.high, 0))
    widest = std::max(widest, metrics.horizontalAdvance(row.label));
  return widest + tokens::kTight;
}

QRectF ranges_of(const Plot& plot) {
  return {QPointF(plot.x.low, plot.y.low), QPointF(plot.x.high, plot.y.high)};
}

}  // namespace

LineChart::LineChart(const QString& id, const QString& title)
    : Chart(id, title),
      x_(add_value_axis(Qt::AlignBottom)),
      y_(add_value_axis(Qt::AlignLeft)),
      right_(add_value_axis(Qt::AlignRight)) {
  constexpr int kEasingMs = 220;
  right_->hide();
  easing_.setDuration(kEasingMs);
  easing_.setEasingCurve(QEasingCurve::OutCubic);
  connect(&easing_, &QVariantAnimation::valueChanged, this, [this](const QVariant& ranges) {
    if (easing_.state() == QVariantAnimation::Running) show_ranges(ranges.toRectF());
  });
}

void LineChart::set_plot(Plot plot) {
  const QRectF shown = ranges_of(plot_);
  const QRectF wanted = ranges_of(plot);
  const bool eases = plot.eases && plot_.eases && isVisible() && shown != wanted;
  const bool is_on_its_way =
      easing_.state() == QVariantAnimation::Running && easing_.endValue() == wanted;
  plot_ = std::move(plot);
  if (!hasFocus()) mark(std::nullopt);
  if (!eases || !is_on_its_way) easing_.stop();
  if (eases && !is_on_its_way) {
    easing_.setStartValue(shown);
    easing_.setEndValue(wanted);
    easing_.start();
  }
  show_ranges(eases ? shown : wanted);
}

void LineChart::show_ranges(const QRectF& ranges) {
  ranges.getCoords(&plot_.x.low, &plot_.y.low, &plot_.x.high, &plot_.y.high);
  redraw();
}

Table LineChart::shown_table() const {
  Table table{{{tr("Series")}, {plot_.x.title}, {plot_.y.title}}};
  for (const Plot::Line& line : plot_.lines) {
    for (const QPointF& point : line.points)
      table.rows.push_back({{line.name}, number_cell(point.x(), 3), number_cell(point.y(), 4)});
  }
  return table;
}

void LineChart::reset_zoom() {
  window_ = {0, 0, 1, 1};
  redraw();
}

void LineChart::zoom_like(const LineChart& other) {
  window_ = other.window_;
  redraw();
}

Axis LineChart::zoomed(Axis axis, Qt::Orientation direction) const {
  const double length = axis.high - axis.low;
  axis.low += length * (direction == Qt::Horizontal ? window_.x() : window_.y());
  axis.high = axis.low + length * window_.width();
  return axis;
}

QPointF LineChart::position_of(QPointF value) const {
  const QRectF area = plot_area();
  const double across =
      ((value.x() - plot_.x.low) / (plot_.x.high - plot_.x.low) - window_.x()) / window_.width();
  const double up =
      ((value.y() - plot_.y.low) / (plot_.y.high - plot_.y.low) - window_.y()) / window_.height();
  return {area.left() + across * area.width(), area.bottom() - up * area.height()};
}

void LineChart::redraw() {
  const Axis x = zoomed(plot_.x, Qt::Horizontal);
  const Axis y = zoomed(plot_.y, Qt::Vertical);
  // Axes are only laid out for a series, so there is always one.
  while (series_.size() < std::max<std::size_t>(1, plot_.lines.size())) {
    QLineSeries* added = series_.emplace_back(new QLineSeries);
    chart()->addSeries(added);
    added->attachAxis(x_);
    added->attachAxis(y_);
  }
  const QMargins margins(row_names_width(plot_, fontMetrics()),
                         has_legend(plot_) ? tokens::kRowHeight : tokens::kGap,
                         2 * tokens::kPadding, 0);
  if (chart()->margins() != margins) chart()->setMargins(margins);
  show_axis(x_, x);
  show_axis(y_, y);
  y_->setVisible(!plot_.names_rows);
  right_->setVisible(plot_.right.has_value());
  if (plot_.right) show_axis(right_, zoomed(*plot_.right, Qt::Vertical));
  for (std::size_t index = 0; index < series_.size(); ++index) show_line(index, x, y);
  viewport()->update();
}

void LineChart::show_line(std::size_t index, const Axis& x, const Axis& y) {
  Plot::Line line = index < plot_.lines.size() ? plot_.lines[index] : Plot::Line();
  if (line.on_right_axis) {
    const double scale = (plot_.y.high - plot_.y.low) / (plot_.right->high - plot_.right->low);
    for (QPointF& point : line.points)
      point.setY(plot_.y.low + (point.y() - plot_.right->low) * scale);
  }
  QLineSeries* series = series_[index];
  series->setPen(QPen(line.color, line.width, line.dashed ? Qt::DashLine : Qt::SolidLine,
                      Qt::FlatCap, Qt::BevelJoin));
  const QList<QPointF> points = thin(line.points, x, y, size());
  series->replace(line.stepped ? as_stairs(points, x.high) : points);
}

// Qt drops labels that stand close, so these are painted here, smaller where the rows are low.
void LineChart::paint_row_names(QPainter& painter) const {
  if (!plot_.names_rows) return;
  const int row_height = qRound(position_of({0, 0}).y() - position_of({0, 1}).y());
  painter.setFont(
      theme::font(std::clamp(row_height, tokens::kLeastText - 2, tokens::kCaptionText)));
  const Axis y = zoomed(plot_.y, Qt::Vertical);
  for (const Tick& row : y.ticks(y.low, y.high, 0))
    paint_text(painter,
               {plot_area().left() - tokens::kTight, position_of({0, row.value}).y(), 0, 0},
               Qt::AlignRight, row.label, theme::quiet_text());
}

void LineChart::paint_guides(QPainter& painter) const {
  const QRectF area = plot_area();
  for (const Plot::Guide& guide : plot_.guides) {
    const QPointF at = position_of({guide.at, guide.at});
    const bool level = guide.direction == Qt::Horizontal;
    const QLineF line = level ? QLineF(area.left(), at.y(), area.right(), at.y())
                              : QLineF(at.x(), area.bottom(), at.x(), area.top());
    if (!area.contains(line.center())) continue;
    painter.setPen(QPen(theme::quiet_text(), 1, Qt::DashLine));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawLine(line);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!guide.label.isEmpty())
      paint_label(painter,
                  label_plate(line.p1(), plate_size(guide.label), Qt::AlignRight | Qt::AlignTop)
                      .translated(0, level ? tokens::kTight : 0),
                  guide.label, theme::quiet_text());
  }
}

// The best first.
std::vector<QRectF> LineChart::label_places(const Plot::Marker& marker) const {
  constexpr int kMostRowsAway = 2;
  const QSizeF size = plate_size(marker.label);
  std::vector<QRectF> places;
  // Only a label that a line ties to its marker may stand farther off.
  for (int rows = 0; rows <= (marker.stressed ? 0 : kMostRowsAway); ++rows) {
    for (const Qt::Alignment side :
         {marker.label_side, Qt::AlignBottom | Qt::AlignRight, Qt::AlignBottom | Qt::AlignLeft,
          Qt::AlignTop | Qt::AlignLeft, Qt::AlignTop | Qt::AlignRight}) {
      const double away = (side.testFlag(Qt::AlignTop) ? -rows : rows) * size.height();
      places.push_back(label_plate(position_of(marker.at) + QPointF(0, away), size, side));
    }
  }
  return places;
}

void LineChart::paint_marker_labels(QPainter& painter) {
  std::vector<QPolygonF> lines;
  for (const QLineSeries* series : series_) {
    for (QPointF& point : lines.emplace_back(series->points())) point = position_of(point);
  }
  LabelRoom room(std::move(lines));
  tips_.clear();
  for (const Plot::Marker& marker : plot_.markers) {
    const QPointF at = position_of(marker.at);
    if (!plot_area().contains(at) || marker.label.isEmpty()) continue;

    const std::optional<QRectF> plate = room.take(at, label_places(marker));
    const QRectF dot =
        QRectF(at, at).adjusted(-tokens::kGap, -tokens::kGap, tokens::kGap, tokens::kGap);
    tips_.emplace_back(plate.value_or(dot).united(dot), marker.tip);
    if (!plate) continue;
    paint_label(painter, *plate, marker.label,
                marker.stressed ? theme::text() : theme::quiet_text(),
                marker.stressed ? QFont::Bold : QFont::Normal);
    if (marker.stressed) continue;
    // A long label can lie nearer to another marker, so a line ties it to its own.
    painter.setPen(QPen(marker.color, 1.5));
    painter.drawLine(LabelRoom::tie(at, *plate));
  }
}

void LineChart::paint_markers(QPainter& painter) const {
  for (const auto& marker : std::views::reverse(plot_.markers)) {
    const QPointF at = position_of(marker.at);
    if (!plot_area().contains(at)) continue;
    painter.setPen(QPen(marker.color, 2));
    if (marker.whisker > 0)
      painter.drawLine(position_of(marker.at - QPointF(marker.whisker, 0)),
                       position_of(marker.at + QPointF(marker.whisker, 0)));
    painter.setPen(QPen(theme::surface(), 1));
    painter.setBrush(marker.color);
    painter.drawEllipse(at, marker.radius, marker.radius);
  }
}

// Inside the chart, so that a picture has it too. One line alone needs none.
void LineChart::paint_legend(QPainter& painter) const {
  constexpr int kSampleWidth = 16;
  if (!has_legend(plot_)) return;
  painter.setFont(font());
  QPointF at(plot_area().left(), tokens::kGap);
  for (const Plot::Line& line : plot_.lines | std::views::filter(is_named)) {
    painter.setPen(QPen(line.color, 2, line.dashed ? Qt::DotLine : Qt::SolidLine));
    painter.drawLine(at, at + QPointF(kSampleWidth, 0));
    at.rx() += kSampleWidth + tokens::kTight;
    paint_text(painter, {at, QSizeF(0, 0)}, Qt::AlignLeft, line.name, theme::quiet_text());
    at.rx() += fontMetrics().horizontalAdvance(line.name) + tokens::kPadding;
  }
  QColor shade = theme::surface();
  for (const Plot::Band& band : plot_.bands) {
    shade = theme::over(band.color, shade);
    painter.fillRect(QRectF(at - QPointF(0, 5), QSizeF(kSampleWidth, 10)), shade);
    at.rx() += kSampleWidth + tokens::kTight;
    paint_text(painter, {at, QSizeF(0, 0)}, Qt::AlignLeft, band.name, theme::quiet_text());
    at.rx() += fontMetrics().horizontalAdvance(band.name) + tokens::kPadding;
  }
}

void LineChart::drawBackground(QPainter* painter, const QRectF& exposed) {
  Chart::drawBackground(painter, exposed);
  painter->save();
  painter->setRenderHint(QPainter::Antialiasing, false);  // A pale edge needs none, and it is slow.
  painter->setClipRect(plot_area());
  painter->setPen(Qt::NoPen);
  for (const Plot::Band& band : plot_.bands) {
    QPolygonF shape(band.outline);
    for (QPointF& point : shape) point = position_of(point);
    painter->setBrush(band.color);
    painter->drawPolygon(shape);
  }
  painter->restore();
}

void LineChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
  paint_legend(*painter);
  paint_row_names(*painter);
  paint_guides(*painter);
  paint_marker_labels(*painter);
  paint_markers(*painter);
  paint_focus_and_mark(*painter);
}

int LineChart::item_count() const {
  if (!plot_.describe || plot_.lines.empty()) return 0;
  return static_cast<int>(plot_.lines.front().points.size());
}

QPointF LineChart::item_position(int item) const {
  return position_of(plot_.lines.front().points[item]);
}

std::optional<int> LineChart::nearest_point(QPointF position) const {
  const QRectF area = plot_area();
  if (!area.contains(position)) return std::nullopt;
  std::optional<int> nearest;
  double least = 0;
  for (int point = 0; point < item_count(); ++point) {
    const QPointF at = item_position(point);
    // Height counts for less, so that the readout follows the pointer along the x axis.
    const double distance = std::hypot(at.x() - position.x(), (at.y() - position.y()) / 4);
    if (!area.contains(at) || (nearest && distance >= least)) continue;
    nearest = point;
    least = distance;
  }
  return nearest;
}

void LineChart::zoom(double factor, QPointF around) {
  const double size = std::clamp(window_.width() * factor, 1e-3, 20.0);
  const QRectF area = plot_area();
  const QPointF share((around.x() - area.left()) / area.width(),
                      (area.bottom() - around.y()) / area.height());
  if (area.isEmpty()) return;
  window_ = {window_.topLeft() + share * (window_.width() - size), QSizeF(size, size)};
  redraw();
}

void LineChart::mousePressEvent(QMouseEvent* event) {
  pressed_at_ = event->position();
  dragged_ = false;
}

void LineChart::mouseMoveEvent(QMouseEvent* event) {
  const QPointF moved = event->position() - pressed_at_;
  if (event->buttons().testFlag(Qt::LeftButton) && (dragged_ || moved.manhattanLength() > 6) &&
      !plot_area().isEmpty()) {
    dragged_ = true;
    pressed_at_ = event->position();
    window_.translate(-moved.x() / plot_area().width() * window_.width(),
                      moved.y() / plot_area().height() * window_.height());
    redraw();
  }
  mark(nearest_point(event->position()));
}

void LineChart::mouseReleaseEvent(QMouseEvent* event) {
  if (dragged_ || event->button() != Qt::LeftButton) return;
  if (const auto point = nearest_point(event->position())) emit picked(*point);
}

void LineChart::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
  dragged_ = true;
  reset_zoom();
}

void LineChart::wheelEvent(QWheelEvent* event) {
  event->setAccepted(hasFocus());
  if (hasFocus()) zoom(std::pow(0.998, event->angleDelta().y()), event->position());
}

bool LineChart::viewportEvent(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return Chart::viewportEvent(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const auto under = std::ranges::find_if(tips_, [&](const auto& tip) {
    return tip.first.contains(help->pos()) && !tip.second.isEmpty();
  });
  QToolTip::showText(help->globalPos(), under == tips_.end() ? QString() : tooltip(under->second),
                     this);
  return true;
}

void LineChart::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus) {
    zoom(event->key() == Qt::Key_Plus ? 0.8 : 1.25, plot_area().center());
  } else if (event->key() == Qt::Key_0) {
    reset_zoom();
  } else {
    Chart::keyPressEvent(event);
  }
}

}  // namespace explorer::ui
