#include "ui/design/charts/chart.hpp"

#include <QAbstractAxis>
#include <QBuffer>
#include <QCategoryAxis>
#include <QChart>
#include <QContextMenuEvent>
#include <QEvent>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QKeyEvent>
#include <QPaintDevice>
#include <QResizeEvent>
#include <QSvgGenerator>
#include <algorithm>

#include "ui/design/file_dialogs.hpp"
#include "ui/design/painting.hpp"
#include "ui/design/theme.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {

Chart::Chart(const QString& id, const QString& title) : Exportable(this), chart_(new QChart) {
  setObjectName(id);
  setAccessibleName(title);
  setScene(new QGraphicsScene(this));
  scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
  scene()->addItem(chart_);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setViewportUpdateMode(FullViewportUpdate);
  setRenderHint(QPainter::Antialiasing);
  // drawBackground covers it all, so nothing beneath need be painted.
  viewport()->setAutoFillBackground(false);
  viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
  setInteractive(false);
  setMouseTracking(true);
  setAcceptDrops(false);
  setFrameShape(NoFrame);
  setFont(theme::font(tokens::kCaptionText));
  setMinimumSize(120, 70);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  chart_->layout()->setContentsMargins(0, 0, 0, 0);
  chart_->setBackgroundVisible(false);
  chart_->legend()->hide();
}

QRectF Chart::plot_area() const { return chart_->plotArea(); }

void Chart::add_axis(QAbstractAxis* axis, Qt::Alignment side) {
  axis->setLabelsFont(font());
  axis->setTitleFont(font());
  axis->setTruncateLabels(false);
  axis->setGridLineVisible(false);
  axis->setLineVisible(false);
  chart_->addAxis(axis, side);
  recolor();
}

QCategoryAxis* Chart::add_value_axis(Qt::Alignment side) {
  auto* axis = new QCategoryAxis;
  axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
  add_axis(axis, side);
  return axis;
}

void Chart::show_axis(QCategoryAxis* shown, const Axis& axis) {
  constexpr int kMostTicks = 9;
  const int room =
      std::min(kMostTicks, shown->orientation() == Qt::Horizontal ? width() / 95 : height() / 36);
  std::vector<Tick> ticks = axis.ticks(axis.low, axis.high, room);
  for (Tick& tick : ticks) tick.label = with_minus(tick.label).toHtmlEscaped();
  std::vector<Tick> before;
  for (const QString& label : shown->categoriesLabels())
    before.push_back({shown->endValue(label), label});
  shown->setTitleText(axis.title.toHtmlEscaped());
  shown->setRange(axis.low, axis.high);
  // Laying labels out again is the slowest part of a frame.
  if (ticks == before) return;
  for (const Tick& tick : before) shown->remove(tick.label);
  shown->setStartValue(axis.low - (axis.high - axis.low));
  for (const Tick& tick : ticks) shown->append(tick.label, tick.value);
}

QSizeF Chart::plate_size(const QString& text) {
  const QFontMetricsF metrics(theme::font(tokens::kCaptionText, QFont::Bold));
  QSizeF size(0, 0);
  for (const QString& line : text.split('\n'))
    size = {std::max(size.width(), metrics.horizontalAdvance(line) + tokens::kTight),
            size.height() + metrics.height()};
  return size;
}

QRectF Chart::label_plate(QPointF anchor, QSizeF size, Qt::Alignment side) const {
  constexpr double kGap = 7;
  QRectF plate({}, size);
  plate.moveCenter(anchor);
  if (side.testFlag(Qt::AlignTop)) plate.moveBottom(anchor.y() - kGap);
  if (side.testFlag(Qt::AlignBottom)) plate.moveTop(anchor.y() + kGap);
  if (side.testFlag(Qt::AlignLeft)) plate.moveRight(anchor.x() - kGap);
  if (side.testFlag(Qt::AlignRight)) plate.moveLeft(anchor.x() + kGap);
  plate.moveLeft(
      std::max(plot_area().left(), std::min(plate.left(), sceneRect().right() - plate.width())));
  plate.moveTop(std::max(0.0, std::min(plate.top(), plot_area().bottom() - plate.height())));
  return plate;
}

void Chart::paint_label(QPainter& painter, const QRectF& plate, const QString& text,
                        const QColor& ink, QFont::Weight weight) const {
  QColor ground = theme::surface();
  ground.setAlpha(215);
  painter.fillRect(plate, ground);
  painter.setFont(theme::font(tokens::kCaptionText, weight));
  paint_text(painter, plate, Qt::AlignHCenter, with_minus(text), ink);
}

void Chart::mark(std::optional<int> item) {
  marked_ = item;
  viewport()->update();
}

// The mark outlives a change of data, so that Enter does not lose the place. Its item may not.
std::optional<int> Chart::mark_in_view() const {
  if (marked_ && *marked_ < item_count() && plot_area().contains(item_position(*marked_)))
    return marked_;
  return std::nullopt;
}

void Chart::paint_focus_and_mark(QPainter& painter) const {
  if (hasFocus()) paint_box(painter, sceneRect(), tokens::kRadius, {}, theme::accent());
  const std::optional<int> item = mark_in_view();
  if (!item) return;
  const QPointF at = item_position(*item);
  paint_dot(painter, at, 5.75, {}, theme::text(), 1.5);
  paint_readout(painter, at, readout(*item));
}

// A line at a time, so that they can close up in a low chart.
void Chart::paint_readout(QPainter& painter, QPointF anchor, const QString& text) const {
  const QSizeF size =
      (plate_size(text) + QSizeF(tokens::kGap, tokens::kGap)).boundedTo(sceneRect().size());
  const QRectF plate = label_plate(anchor, size, Qt::AlignBottom | Qt::AlignLeft);
  paint_box(painter, plate, tokens::kRadius, theme::surface(), theme::outline());
  painter.setFont(font());
  const QStringList lines = text.split('\n');
  QRectF room = plate.adjusted(0, tokens::kTight, 0, -tokens::kTight);
  room.setHeight(room.height() / static_cast<double>(lines.size()));
  for (const QString& line : lines) {
    paint_text(painter, room, Qt::AlignHCenter, with_minus(line), theme::text());
    room.translate(0, room.height());
  }
}

// A curve has thousands of points, so a step passes over those that the eye cannot tell apart.
void Chart::walk(int direction) {
  constexpr double kLeastPixels = 4;
  const QRectF area = plot_area();
  const std::optional<int> from = mark_in_view();
  std::optional<int> next;
  for (int item = 0; item < item_count(); ++item) {
    const QPointF at = item_position(item);
    const auto is_beyond = [&](int other, double pixels) {
      return (at.x() - item_position(other).x()) * direction >= pixels;
    };
    if (area.contains(at) && (!from || is_beyond(*from, kLeastPixels)) &&
        (!next || !is_beyond(*next, 0)))
      next = item;
  }
  if (!next) return;
  mark(next);
  setAccessibleDescription(readout(*next));
}

void Chart::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key == Qt::Key_Left || key == Qt::Key_Right) {
    walk(key == Qt::Key_Left ? -1 : 1);
  } else if (const auto item = mark_in_view();
             item && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
    emit picked(*item);
  } else {
    event->ignore();
  }
}

void Chart::recolor() {
  for (QAbstractAxis* axis : chart_->axes()) {
    axis->setLabelsColor(theme::quiet_text());
    axis->setTitleBrush(theme::quiet_text());
  }
}

// Qt Charts antialiases its grid, which took a third of a frame. Filled rectangles take no time.
void Chart::drawBackground(QPainter* painter, const QRectF& exposed) {
  painter->save();
  painter->setRenderHint(QPainter::Antialiasing, false);
  painter->fillRect(exposed, theme::surface());
  const QRect area = plot_area().toRect();
  const QColor rule = theme::faint_rule();
  for (QAbstractAxis* axis : chart_->axes()) {
    auto* values = qobject_cast<QCategoryAxis*>(axis);
    if (values == nullptr || axis->alignment() != Qt::AlignLeft) continue;
    for (const QString& label : values->categoriesLabels()) {
      const double share =
          (values->endValue(label) - values->min()) / (values->max() - values->min());
      painter->fillRect(area.left(), area.bottom() + 1 - qRound(share * area.height()),
                        area.width(), 1, rule);
    }
  }
  painter->restore();
}

void Chart::resizeEvent(QResizeEvent* event) {
  QGraphicsView::resizeEvent(event);
  chart_->resize(viewport()->size());
  setSceneRect(viewport()->rect());
  redraw();
}

void Chart::changeEvent(QEvent* event) {
  QGraphicsView::changeEvent(event);
  if (event->type() != QEvent::PaletteChange) return;
  recolor();
  redraw();
}

std::vector<Export> Chart::exports() {
  std::vector<Export> ways = Exportable::exports();
  ways.push_back({tr("Save as &SVG…"), [this] {
                    save_with_dialog(this, objectName() + ".svg", tr("SVG images (*.svg)"),
                                     to_svg());
                  }});
  return ways;
}

void Chart::contextMenuEvent(QContextMenuEvent* event) { show_menu(event->globalPos()); }

void Chart::paint_to(QPaintDevice& device) {
  // Neither the focus frame nor the readout is part of the picture.
  const bool had_focus = window()->focusWidget() == this;
  clearFocus();
  mark(std::nullopt);
  QPainter painter(&device);
  paint_caption(painter, viewport()->size());
  painter.setRenderHint(QPainter::Antialiasing);
  render(&painter, viewport()->rect(), viewport()->rect());
  if (had_focus) setFocus();
}

QImage Chart::picture() {
  QImage image = blank_picture(viewport()->size());
  paint_to(image);
  return image;
}

QByteArray Chart::to_svg() {
  QBuffer buffer;
  QSvgGenerator generator;
  generator.setOutputDevice(&buffer);
  const QSize size = size_with_caption(viewport()->size());
  generator.setSize(size);
  generator.setViewBox(QRect({}, size));
  generator.setResolution(logicalDpiX());
  generator.setTitle(accessibleName().toHtmlEscaped());
  paint_to(generator);
  return buffer.data();
}

}  // namespace explorer::ui
