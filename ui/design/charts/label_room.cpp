#include "ui/design/charts/label_room.hpp"

#include <QLineF>
#include <algorithm>

namespace explorer::ui {

std::optional<QRectF> LabelRoom::take(const std::vector<QRectF>& places) {
  for (const QRectF& place : places) {
    if (!covers_a_label(place) && !covers_a_line(place)) return taken_.emplace_back(place);
  }
  if (places.empty() || covers_a_label(places.front())) return std::nullopt;
  return taken_.emplace_back(places.front());
}

bool LabelRoom::covers_a_label(const QRectF& place) const {
  return std::ranges::any_of(taken_, [&](const QRectF& label) { return label.intersects(place); });
}

// A line that passes through a rectangle crosses one of its diagonals.
bool LabelRoom::covers_a_line(const QRectF& place) const {
  const QLineF falling(place.topLeft(), place.bottomRight());
  const QLineF rising(place.bottomLeft(), place.topRight());
  const auto crosses = [&](QPointF from, QPointF to) {
    return falling.intersects({from, to}) == QLineF::BoundedIntersection ||
           rising.intersects({from, to}) == QLineF::BoundedIntersection;
  };
  return std::ranges::any_of(lines_, [&](const QPolygonF& line) {
    return std::ranges::adjacent_find(line, crosses) != line.end();
  });
}

}  // namespace explorer::ui
