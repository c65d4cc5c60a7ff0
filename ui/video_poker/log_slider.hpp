#pragma once

#include <QWidget>

#include "ui/common/field.hpp"

class QSlider;

namespace explorer::ui {

// A logarithmic scale with a stop of its own for 0, shared by the sliders and the chart's axis.
struct LogScale {
  static constexpr double kLeast = 100;
  static constexpr double kMost = 20e6;
  static constexpr double kZeroPlace = 1.7;

  static double place(double value);  // log10, between kZeroPlace and there for small values.
};

// A slider on that scale, with a box for an exact number.
class LogSlider : public QWidget {
  Q_OBJECT

 public:
  LogSlider(const QString& id, const QString& label, const QString& tip, double most);

  double value() const { return field_->value(); }
  Field* field() const { return field_; }
  void set_value(double value);
  void show_value(double value);  // With no signal.

 signals:
  void changed();

 private:
  void place_handle();

  NumberField* field_;
  QSlider* slider_;
};

}  // namespace explorer::ui
