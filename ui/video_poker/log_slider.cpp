#include "ui/video_poker/log_slider.hpp"

#include <QSlider>
#include <cmath>

#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"

namespace explorer::ui {
namespace {

constexpr int kStopsPerDecade = 100;

int stop_of(double value) {
  return static_cast<int>(std::lround(LogScale::place(value) * kStopsPerDecade));
}

// Three digits are as fine as the stops are, and read well in the box.
double value_of(int stop) {
  if (stop < stop_of(LogScale::kLeast))
    return stop == stop_of(0) ? 0
                              : std::round(LogScale::kLeast * (stop - stop_of(0)) /
                                           (stop_of(LogScale::kLeast) - stop_of(0)));
  const double value = std::pow(10.0, 1.0 * stop / kStopsPerDecade);
  const double digit = std::pow(10.0, std::floor(std::log10(value)) - 2);
  return std::round(value / digit) * digit;
}

}  // namespace

double LogScale::place(double value) {
  return value >= kLeast ? std::log10(value)
                         : kZeroPlace + (std::log10(kLeast) - kZeroPlace) * value / kLeast;
}

LogSlider::LogSlider(const QString& id, const QString& label, const QString& tip, double most)
    : field_(number_field({0, most}, 0)), slider_(new QSlider(Qt::Horizontal)) {
  slider_->setObjectName(id + "-slider");
  slider_->setAccessibleName(label);
  slider_->setRange(stop_of(0), stop_of(LogScale::kMost));
  field_->setFixedWidth(110);
  auto* column =
      column_of({row_of({{label_for(field_, label, tip), 1}, field_}), slider_, field_->problem()});
  column->setSpacing(2);
  setLayout(column);
  connect(slider_, &QSlider::valueChanged, this, [this](int stop) {
    const QSignalBlocker quiet(slider_);
    set_value(stop == slider_->maximum() ? LogScale::kMost : value_of(stop));
  });
  connect(field_, &Field::accepted, this, [this] {
    place_handle();
    emit changed();
  });
}

void LogSlider::set_value(double value) {
  field_->type_text(QString::number(value, 'f', QLocale::FloatingPointShortest));
}

void LogSlider::show_value(double value) {
  field_->show_text(QString::number(value, 'f', QLocale::FloatingPointShortest));
  place_handle();
}

void LogSlider::place_handle() {
  const QSignalBlocker quiet(slider_);
  slider_->setValue(stop_of(value()));
}

}  // namespace explorer::ui
