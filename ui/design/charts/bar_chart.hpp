#pragma once

#include <QStringList>

#include "ui/design/charts/chart.hpp"

class QBarCategoryAxis;
class QCategoryAxis;
class QPainter;
class QStackedBarSeries;

namespace explorer::ui {

struct Bars {
  struct Set {
    QString name;
    std::vector<double> values;  // One a category.
    QColor color;
  };

  QStringList categories;  // All different.
  // Several are stacked, against an axis. A single one has each value written on its bar.
  std::vector<Set> sets;
  QString suffix;
  int decimals = 1;
  bool is_signed = false;       // Bars below zero are rose, and those above have a plus.
  std::optional<int> stressed;  // One category in a stronger colour.
  QStringList tips;             // More to say of each category, on hover.
};

class BarChart : public Chart {
  Q_OBJECT

 public:
  BarChart(const QString& id, const QString& title);

  void set_bars(Bars bars);
  const Bars& bars() const { return bars_; }

 protected:
  Table shown_table() const override;
  void redraw() override;
  int item_count() const override;
  QPointF item_position(int item) const override;
  QString readout(int item) const override;
  void drawForeground(QPainter* painter, const QRectF& exposed) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  void show_sets(const std::vector<Bars::Set>& sets);
  void paint_names_and_values(QPainter& painter) const;
  QString value_text(double value, int decimals) const;
  std::optional<int> category_at(QPointF position) const;

  Bars bars_;
  QStackedBarSeries* series_;
  QBarCategoryAxis* categories_;
  QCategoryAxis* values_;
};

}  // namespace explorer::ui
