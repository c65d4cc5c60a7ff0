#pragma once

#include <QPolygonF>
#include <QRectF>
#include <optional>
#include <vector>

namespace explorer::ui {

// Finds places for a chart's labels, one after another. All is in pixels.
class LabelRoom {
 public:
  explicit LabelRoom(std::vector<QPolygonF> lines) : lines_(std::move(lines)) {}

  // Takes the first place that covers no label and no line. If there is none, the very first
  // place may cover a line.
  std::optional<QRectF> take(const std::vector<QRectF>& places);

 private:
  bool covers_a_label(const QRectF& place) const;
  bool covers_a_line(const QRectF& place) const;

  std::vector<QPolygonF> lines_;
  std::vector<QRectF> taken_;
};

}  // namespace explorer::ui
