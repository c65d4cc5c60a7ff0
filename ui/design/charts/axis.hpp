#pragma once

#include <QList>
#include <QPointF>
#include <QString>
#include <functional>
#include <vector>

namespace explorer::ui {

struct Tick {
  double value = 0;
  QString label;
  bool operator==(const Tick&) const = default;
};

// Ticks for the range in view, at most about `room` of them, in rising order.
using TickMaker = std::function<std::vector<Tick>(double low, double high, int room)>;

// At round numbers, written with a suffix such as "%".
TickMaker round_ticks(const QString& suffix = {});
TickMaker fixed_ticks(std::vector<Tick> ticks);
double round_step(double least);  // The next of 1, 2, 5, 10, ...

struct Axis {
  QString title;
  double low = 0;
  double high = 1;
  TickMaker ticks = round_ticks();

  // Sets a range that holds both, with a little room to spare.
  void span(double least, double most);
  void span(const QList<QPointF>& points);  // Their heights.
};

}  // namespace explorer::ui
