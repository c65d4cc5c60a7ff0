#pragma once

#include "ui/common/chart.hpp"
#include "ui/common/table.hpp"

class QBarCategoryAxis;
class QStackedBarSeries;

namespace explorer::ui {

struct Bars {
  struct Set {
    QString name;
    std::vector<double> values;  // One a category.
    QColor color;
  };
  QStringList categories;  // All different.
  std::vector<Set> sets;   // Stacked, with a legend if there are several.
  QString value_title;
  QString suffix;
  int decimals = 1;
};

class BarChart : public Chart {
  Q_OBJECT

 public:
  BarChart(const QString& id, const QString& title);

  void set_bars(Bars bars);
  const Bars& bars() const { return bars_; }
  Table exported_table() const;
  std::vector<Export> exports() override;

 signals:
  void picked(int category);

 protected:
  void redraw() override;
  void drawForeground(QPainter* painter, const QRectF& exposed) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  std::optional<int> category_at(QPointF position) const;

  Bars bars_;
  QStackedBarSeries* series_;
  QBarCategoryAxis* categories_;
  QCategoryAxis* values_;
};

}  // namespace explorer::ui
