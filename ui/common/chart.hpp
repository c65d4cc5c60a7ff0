#pragma once

#include <QGraphicsView>

#include "ui/common/axis.hpp"
#include "ui/common/export.hpp"

class QAbstractAxis;
class QCategoryAxis;
class QChart;

namespace explorer::ui {

// What all charts share. Qt Charts is deprecated from Qt 6.10, so nothing outside the chart classes
// knows of it. This is a plain QGraphicsView because QChartView crashes on some clicks
// (QTBUG-118669).
class Chart : public QGraphicsView {
  Q_OBJECT

 public:
  // What the chart is of, such as a game or a flop. A saved picture has it beside the title.
  void set_subject(const QString& subject) { subject_ = subject; }

  QByteArray to_png();
  QByteArray to_svg();
  virtual std::vector<Export> exports();

 protected:
  Chart(const QString& id, const QString& title);

  QChart* chart() const { return chart_; }
  QRectF plot_area() const;
  void add_axis(QAbstractAxis* axis, Qt::Alignment side);
  QCategoryAxis* add_value_axis(Qt::Alignment side);
  void show_axis(QCategoryAxis* shown, const Axis& axis);
  void show_legend(bool visible);

  // Text on a plate beside a point, kept inside the chart.
  QRectF label_plate(QPointF anchor, const QString& text, Qt::Alignment side) const;
  void paint_label(QPainter& painter, QPointF anchor, const QString& text,
                   Qt::Alignment side) const;
  void paint_label(QPainter& painter, const QRectF& plate, const QString& text) const;

  // Draws the same data again, after a change of size or palette.
  virtual void redraw() = 0;

  void drawBackground(QPainter* painter, const QRectF& exposed) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;

 private:
  void recolor();
  void save_png();
  void save_svg();
  QSize picture_size() const;
  void paint_to(QPaintDevice& device);

  QChart* chart_;
  QString subject_;
};

}  // namespace explorer::ui
