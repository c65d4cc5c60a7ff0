#pragma once

#include <QFont>
#include <QGraphicsView>
#include <QRectF>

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
// (QTBUG-118669).
class Chart : public QGraphicsView, public Exportable {
  Q_OBJECT

 public:
  QImage picture() override;
  QByteArray to_svg();
  std::vector<Export> exports() override;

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

  void drawBackground(QPainter* painter, const QRectF& exposed) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;

 private:
  void recolor();
  void paint_to(QPaintDevice& device);

  QChart* chart_;
};

}  // namespace explorer::ui
