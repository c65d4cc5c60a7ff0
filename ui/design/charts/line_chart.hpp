#pragma once

#include <QVariantAnimation>

#include "ui/design/charts/chart.hpp"

class QCategoryAxis;
class QLineSeries;
class QPainter;

namespace explorer::ui {

struct Plot {
  struct Line {
    QString name;  // For the legend, and for its numbers.
    QList<QPointF> points;
    QColor color;
    bool dashed = false;
    double width = 2;
    bool on_right_axis = false;
    bool stepped = false;  // Each height holds until the next point, and the last to the edge.
  };
  // A filled shape behind the lines.
  struct Band {
    QString name;
    QColor color;
    QList<QPointF> outline;
  };
  struct Marker {
    QPointF at;
    QString label;  // Left out where earlier ones leave no room.
    QColor color;
    double radius = 5.5;
    Qt::Alignment label_side = Qt::AlignTop;  // Tried first.
    bool stressed = false;                    // Its label is bold.
    double whisker = 0;                       // A bar this far to either side, along x.
    QString tip;                              // On hover over it or its label.
  };
  // A dashed line across the plot.
  struct Guide {
    Qt::Orientation direction = Qt::Horizontal;
    double at = 0;
    QString label;
  };

  Axis x;
  Axis y;
  std::optional<Axis> right;
  std::vector<Line> lines;
  std::vector<Band> bands;
  std::vector<Marker> markers;
  std::vector<Guide> guides;
  bool eases = false;       // The axes move to their new ranges in a moment, and not at once.
  bool names_rows = false;  // Each whole y is a row, whose tick must not be left out.

  // The readout of a point of the first line. With it, points can be picked.
  std::function<QString(int point)> describe;
};

// With the focus, the wheel and the + and - keys zoom, a drag pans, and 0 or a double click goes
// back.
class LineChart : public Chart {
  Q_OBJECT

 public:
  LineChart(const QString& id, const QString& title);

  void set_plot(Plot plot);
  const Plot& plot() const { return plot_; }
  void reset_zoom();
  void zoom_like(const LineChart& other);

  QPointF position_of(QPointF value) const;

 protected:
  Table shown_table() const override;
  void redraw() override;
  int item_count() const override;
  QPointF item_position(int item) const override;
  QString readout(int item) const override { return plot_.describe(item); }
  void drawBackground(QPainter* painter, const QRectF& exposed) override;
  void drawForeground(QPainter* painter, const QRectF& exposed) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool viewportEvent(QEvent* event) override;

 private:
  void show_ranges(const QRectF& ranges);
  void paint_legend(QPainter& painter) const;
  Axis zoomed(Axis axis, Qt::Orientation direction) const;
  void zoom(double factor, QPointF around);
  std::optional<int> nearest_point(QPointF position) const;
  void show_line(std::size_t index, const Axis& x, const Axis& y);
  void paint_row_names(QPainter& painter) const;
  void paint_guides(QPainter& painter) const;
  std::vector<QRectF> label_places(const Plot::Marker& marker) const;
  void paint_marker_labels(QPainter& painter);
  void paint_markers(QPainter& painter) const;

  Plot plot_;
  QVariantAnimation easing_;   // Of the axes' ranges, as a rectangle.
  QRectF window_{0, 0, 1, 1};  // The part in view, in units of the plot's own ranges.
  QCategoryAxis* x_;
  QCategoryAxis* y_;
  QCategoryAxis* right_;
  std::vector<QLineSeries*> series_;
  std::vector<std::pair<QRectF, QString>> tips_;  // Where the markers were last painted.
  QPointF pressed_at_;
  bool dragged_ = false;
};

}  // namespace explorer::ui
