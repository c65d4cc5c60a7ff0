#include "ui/design/slider.hpp"

#include <QFocusEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <algorithm>
#include <cmath>

#include "ui/common/format.hpp"
#include "ui/design/layout.hpp"

namespace explorer::ui {

Slider::Slider(const QString& id, const QString& name) : QSlider(Qt::Horizontal) {
  setObjectName(id);
  setAccessibleName(name);
  connect(this, &QSlider::valueChanged, this, [this](int stop) {
    if (stop < std::ssize(stops_)) emit moved(stops_[stop]);
  });
}

QWidget* Slider::with_labels() {
  for (const Qt::Alignment side : {Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight})
    labels_.emplace_back(new Label(Tone::quiet, tokens::kCaptionText))->setAlignment(side);
  label_stops();
  return holder_of(
      column_of({this, row_of({{labels_[0], 1}, {labels_[1], 1}, {labels_[2], 1}}, 0)}, 0));
}

void Slider::set_stops(const std::vector<double>& stops) {
  if (std::exchange(stops_, stops) == stops) return;
  const QSignalBlocker quiet(this);
  setRange(0, static_cast<int>(stops.size()) - 1);
  setPageStep(std::max(1, maximum() / 20));
  label_stops();
}

void Slider::label_stops() {
  if (stops_.empty()) return;
  for (std::size_t label = 0; label < labels_.size(); ++label)
    labels_[label]->setText(short_number(stops_[label * (stops_.size() - 1) / 2]));
}

void Slider::show_value(double value) {
  if (isSliderDown()) return;
  const QSignalBlocker quiet(this);
  const auto nearest =
      std::ranges::min_element(stops_, {}, [value](double stop) { return std::abs(stop - value); });
  setValue(static_cast<int>(nearest - stops_.begin()));
}

void Slider::mousePressEvent(QMouseEvent* event) {
  is_keyed_ = false;
  emit grabbed();
  QSlider::mousePressEvent(event);
}

void Slider::keyPressEvent(QKeyEvent* event) {
  const bool moves = event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown;
  if (moves && !std::exchange(is_keyed_, true)) emit grabbed();
  QSlider::keyPressEvent(event);
}

void Slider::focusOutEvent(QFocusEvent* event) {
  is_keyed_ = false;
  QSlider::focusOutEvent(event);
}

}  // namespace explorer::ui
