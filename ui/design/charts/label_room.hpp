#pragma once

#include <QLineF>
#include <QPolygonF>
#include <QRectF>
#include <optional>
#include <vector>

namespace explorer::ui {

// Finds places for a chart's labels, one after another. All is in pixels.
class LabelRoom {
 public:
  explicit LabelRoom(std::vector<QPolygonF> lines) : lines_(std::move(lines)) {}

  // From a marker to its label.
  static QLineF tie(QPointF marker, const QRectF& label);

  // Takes the first place that covers no label and no line, and where no tie would run through a
  // label. If there is none, the first place that is clear of ties may cover a line.
  std::optional<QRectF> take(QPointF marker, std::vector<QRectF> places);

 private:
  struct Taken {
    QRectF label;
    QLineF tie;
  };

  bool crosses_a_tie(const Taken& wanted) const;
  bool covers_a_label(const QRectF& place) const;
  bool covers_a_line(const QRectF& place) const;

  std::vector<QPolygonF> lines_;
  std::vector<Taken> taken_;
};

}  // namespace explorer::ui
