#pragma once

#include <QSlider>
#include <QString>
#include <vector>

#include "ui/design/labels.hpp"

class QWidget;

namespace explorer::ui {

// A slider over any list of rising values.
class Slider : public QSlider {
  Q_OBJECT

 public:
  Slider(const QString& id, const QString& name);

  void set_stops(const std::vector<double>& stops);
  void show_value(double value);  // The nearest stop, with no signal.
  QWidget* with_labels();         // At its ends and its middle.

 signals:
  void grabbed();  // Before the first move of a drag, or of a run of keys.
  void moved(double value);

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;

 private:
  void label_stops();

  std::vector<double> stops_;
  std::vector<Label*> labels_;
  bool is_keyed_ = false;
};

}  // namespace explorer::ui
