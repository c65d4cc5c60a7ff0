#pragma once

#include <QStringList>

#include "ui/design/charts/chart.hpp"

namespace explorer::ui {

// Rows of bars over the same categories, each on a scale of its own.
struct Tiers {
  struct Tier {
    QString name;
    std::vector<std::optional<double>> values;
    int decimals = 0;
    bool is_signed = false;
  };

  QString title;  // Of the categories.
  QStringList categories;
  std::vector<Tier> tiers;
  double reach = 1;  // How high the first tier can be dragged at least.
  QStringList tips;  // The readout of each category.
};

// The first tier's bars follow a drag in whole steps, and the up and down arrows.
class TierChart : public Chart {
  Q_OBJECT

 public:
  TierChart(const QString& id, const QString& title);

  void set_tiers(Tiers tiers);
  const Tiers& tiers() const { return tiers_; }
  QPointF position_of(int category, double value) const;  // In the first tier.

 signals:
  void dragged(int category, double value);

 protected:
  Table shown_table() const override;
  void redraw() override { viewport()->update(); }
  int item_count() const override { return static_cast<int>(tiers_.categories.size()); }
  QPointF item_position(int item) const override;
  QString readout(int item) const override { return tiers_.tips.value(item); }
  void drawForeground(QPainter* painter, const QRectF& exposed) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  // Where a tier's values lie, in pixels.
  struct Scale {
    QRectF area;
    double zero = 0;
    double per_unit = 1;

    double at(double value) const { return zero - value * per_unit; }
  };

  Scale scale_of(std::size_t tier) const;
  double step() const { return 1.0 * viewport()->width() / std::max(1, item_count()); }
  int category_at(QPointF position) const;
  void fit_first_tier();
  void paint_tier(QPainter& painter, std::size_t index) const;
  void paint_row(QPainter& painter, const QStringList& texts,
                 const std::function<double(int)>& height_of, const QColor& ink,
                 bool is_sparse = false) const;

  Tiers tiers_;
  double top_ = 1;  // Of the first tier. It holds still during a drag.
  std::optional<int> held_;
};

}  // namespace explorer::ui
