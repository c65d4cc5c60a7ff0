#include "ui/design/charts/label_room.hpp"

#include <algorithm>

namespace explorer::ui {
namespace {

bool is_struck(const QRectF& label, const QLineF& tie) {
  return QRectF(tie.p1(), tie.p2())
      .normalized()
      .adjusted(-0.5, 0, 0.5, 0)
      .intersects(label.adjusted(2, 3, -2, -3));
}

}  // namespace

QLineF LabelRoom::tie(QPointF marker, const QRectF& label) {
  return {marker,
          {std::clamp(marker.x(), label.left() + 3, label.right() - 3),
           std::clamp(marker.y(), label.top() + 3, label.bottom() - 3)}};
}

std::optional<QRectF> LabelRoom::take(QPointF marker, std::vector<QRectF> places) {
  std::erase_if(places,
                [&](const QRectF& place) { return crosses_a_tie({place, tie(marker, place)}); });
  auto found = std::ranges::find_if(
      places, [&](const QRectF& place) { return !covers_a_label(place) && !covers_a_line(place); });
  if (found == places.end()) {
    if (places.empty() || covers_a_label(places.front())) return std::nullopt;
    found = places.begin();
  }
  taken_.push_back({*found, tie(marker, *found)});
  return *found;
}

bool LabelRoom::crosses_a_tie(const Taken& wanted) const {
  return std::ranges::any_of(taken_, [&](const Taken& other) {
    return is_struck(other.label, wanted.tie) || is_struck(wanted.label, other.tie);
  });
}

bool LabelRoom::covers_a_label(const QRectF& place) const {
  return std::ranges::any_of(taken_,
                             [&](const Taken& other) { return other.label.intersects(place); });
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
