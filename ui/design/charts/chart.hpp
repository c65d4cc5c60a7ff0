#pragma once

#include <QFont>
#include <QGraphicsView>
#include <QRectF>
#include <optional>
#include <vector>

#include "ui/design/charts/axis.hpp"
#include "ui/design/export.hpp"

class QAbstractAxis;
class QCategoryAxis;
class QChart;
class QPaintDevice;
class QPainter;

namespace explorer::ui {

// What all charts share. Qt Charts is deprecated from Qt 6.10, so nothing outside the chart classes
// knows of it. This is a plain QGraphicsView because QChartView crashes on some clicks
// (QTBUG-118669). The left and right arrows walk its points or bars, and Enter picks one.
class Chart : public QGraphicsView, public Exportable {
  Q_OBJECT

 public:
  QImage picture() override;
  QByteArray to_svg();
  std::vector<Export> exports() override;

 signals:
  void picked(int item);

 protected:
  Chart(const QString& id, const QString& title);

  QChart* chart() const { return chart_; }
  QRectF plot_area() const;
  void add_axis(QAbstractAxis* axis, Qt::Alignment side);
  QCategoryAxis* add_value_axis(Qt::Alignment side);
  void show_axis(QCategoryAxis* shown, const Axis& axis);

  // Text on a plate beside a point, kept inside the chart.
  static QSizeF plate_size(const QString& text);
  QRectF label_plate(QPointF anchor, QSizeF size, Qt::Alignment side) const;
  void paint_label(QPainter& painter, const QRectF& plate, const QString& text, const QColor& ink,
                   QFont::Weight weight = QFont::Normal) const;

  // Draws the same data again, after a change of size or palette.
  virtual void redraw() = 0;

  // An item is a point or a bar that has a readout. One at a time is marked, and shows it.
  virtual int item_count() const = 0;
  virtual QPointF item_position(int item) const = 0;
  virtual QString readout(int item) const = 0;
  void mark(std::optional<int> item);
  std::optional<int> mark_in_view() const;
  void paint_focus_and_mark(QPainter& painter) const;

  void drawBackground(QPainter* painter, const QRectF& exposed) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* /*event*/) override { mark(std::nullopt); }
  void focusInEvent(QFocusEvent* /*event*/) override { viewport()->update(); }
  void focusOutEvent(QFocusEvent* /*event*/) override { mark(std::nullopt); }

 private:
  void paint_readout(QPainter& painter, QPointF anchor, const QString& text) const;
  void walk(int direction);
  void recolor();
  void paint_to(QPaintDevice& device);

  QChart* chart_;
  std::optional<int> marked_;
};

}  // namespace explorer::ui
