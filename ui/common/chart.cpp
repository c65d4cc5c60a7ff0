#include "ui/common/chart.hpp"

#include <QBuffer>
#include <QCategoryAxis>
#include <QChart>
#include <QContextMenuEvent>
#include <QGraphicsLayout>
#include <QMenu>
#include <QSvgGenerator>

#include "ui/common/file_dialogs.hpp"
#include "ui/common/theme.hpp"

namespace explorer::ui {

Chart::Chart(const QString& id, const QString& title) : chart_(new QChart) {
  setObjectName(id);
  setAccessibleName(title);
  setScene(new QGraphicsScene(this));
  scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
  scene()->addItem(chart_);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setViewportUpdateMode(FullViewportUpdate);
  setRenderHint(QPainter::Antialiasing);
  setInteractive(false);
  setMouseTracking(true);
  setAcceptDrops(false);
  setMinimumSize(200, 130);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  chart_->layout()->setContentsMargins(0, 0, 0, 0);
  chart_->setMargins({4, 8, 20, 2});
  chart_->setBackgroundVisible(false);
  chart_->legend()->setAlignment(Qt::AlignTop);
  chart_->legend()->setFont(font());
  chart_->legend()->setContentsMargins(0, 0, 0, 0);
  chart_->legend()->layout()->setContentsMargins(0, 0, 0, 0);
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
  const int room = shown->orientation() == Qt::Horizontal ? width() / 95 : height() / 45;
  std::vector<Tick> ticks = axis.ticks(axis.low, axis.high, room);
  for (Tick& tick : ticks) tick.label = tick.label.toHtmlEscaped();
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

void Chart::show_legend(bool visible) { chart_->legend()->setVisible(visible); }

QRectF Chart::label_plate(QPointF anchor, const QString& text, Qt::Alignment side) const {
  constexpr double kGap = 7;
  QRectF plate({}, QSizeF(fontMetrics().size(0, text)) + QSizeF(8, 2));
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

void Chart::paint_label(QPainter& painter, QPointF anchor, const QString& text,
                        Qt::Alignment side) const {
  paint_label(painter, label_plate(anchor, text, side), text);
}

void Chart::paint_label(QPainter& painter, const QRectF& plate, const QString& text) const {
  QColor ground = palette().color(QPalette::Base);
  ground.setAlpha(215);
  painter.fillRect(plate, ground);
  painter.setFont(font());
  painter.setPen(theme::text());
  painter.drawText(plate, Qt::AlignCenter, text);
}

void Chart::recolor() {
  chart_->legend()->setLabelColor(theme::text());
  for (QAbstractAxis* axis : chart_->axes()) {
    axis->setLabelsColor(theme::quiet_text());
    axis->setTitleBrush(theme::quiet_text());
  }
}

// Qt Charts antialiases its grid, which took a third of a frame. Filled rectangles take no time.
void Chart::drawBackground(QPainter* painter, const QRectF& exposed) {
  painter->save();
  painter->setRenderHint(QPainter::Antialiasing, false);
  painter->fillRect(exposed, palette().color(QPalette::Base));
  const QRect area = plot_area().toRect();
  const QColor rule = theme::grid();
  for (QAbstractAxis* axis : chart_->axes()) {
    auto* values = qobject_cast<QCategoryAxis*>(axis);
    if (values == nullptr || axis->alignment() == Qt::AlignRight) continue;
    for (const QString& label : values->categoriesLabels()) {
      const double share =
          (values->endValue(label) - values->min()) / (values->max() - values->min());
      painter->fillRect(
          axis->orientation() == Qt::Horizontal
              ? QRect(area.left() + qRound(share * area.width()), area.top(), 1, area.height())
              : QRect(area.left(), area.bottom() + 1 - qRound(share * area.height()), area.width(),
                      1),
          rule);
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
  return {{"PNG", tr("Save as &PNG…"), [this] { save_png(); }},
          {"SVG", tr("Save as &SVG…"), [this] { save_svg(); }}};
}

void Chart::contextMenuEvent(QContextMenuEvent* event) {
  QMenu menu;
  for (const Export& way : exports()) menu.addAction(way.label, this, way.save);
  menu.exec(event->globalPos());
}

void Chart::save_png() {
  save_with_dialog(this, objectName() + ".png", tr("PNG images (*.png)"), to_png());
}

void Chart::save_svg() {
  save_with_dialog(this, objectName() + ".svg", tr("SVG images (*.svg)"), to_svg());
}

// With two lines above the chart, for its title and its subject.
QSize Chart::picture_size() const {
  return viewport()->size() + QSize(0, 2 * fontMetrics().lineSpacing() + 6);
}

void Chart::paint_to(QPaintDevice& device) {
  // Neither the focus frame nor the pointer's readout is part of the picture.
  const bool had_focus = window()->focusWidget() == this;
  clearFocus();
  QEvent leave(QEvent::Leave);
  leaveEvent(&leave);
  const QRect whole({}, picture_size());
  const QRect heading = whole.adjusted(0, 0, 0, -viewport()->height());
  QPainter painter(&device);
  painter.setWindow(whole);
  painter.fillRect(whole, palette().color(QPalette::Base));
  painter.setRenderHint(QPainter::Antialiasing);
  render(&painter, viewport()->rect().translated(0, heading.height()), viewport()->rect());
  painter.setFont(font());
  painter.setPen(theme::text());
  const QString subject = fontMetrics().elidedText(subject_, Qt::ElideMiddle, whole.width());
  painter.drawText(heading, Qt::AlignCenter, (accessibleName() + '\n' + subject).trimmed());
  if (had_focus) setFocus();
}

QByteArray Chart::to_png() {
  QImage image(2 * picture_size(), QImage::Format_RGB32);
  paint_to(image);
  QBuffer buffer;
  image.save(&buffer, "PNG");
  return buffer.data();
}

QByteArray Chart::to_svg() {
  QBuffer buffer;
  QSvgGenerator generator;
  generator.setOutputDevice(&buffer);
  generator.setSize(picture_size());
  generator.setViewBox(QRect({}, picture_size()));
  generator.setResolution(logicalDpiX());
  generator.setTitle(accessibleName().toHtmlEscaped());
  paint_to(generator);
  return buffer.data();
}

}  // namespace explorer::ui
