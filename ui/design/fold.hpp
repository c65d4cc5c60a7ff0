#pragma once

#include <QWidget>

#include "ui/design/labels.hpp"

class QAbstractButton;

namespace explorer::ui {

// A section of inputs that shows a summary while it is closed.
class Fold : public QWidget {
  Q_OBJECT

 public:
  // The settings remember whether it is open by `id`.
  Fold(const QString& id, const QString& title, QWidget* body);

  bool is_open() const { return !body_->isHidden(); }
  void set_open(bool open);
  void set_summary(const QString& summary);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QAbstractButton* header_;
  Note* summary_;
  QWidget* body_;
};

}  // namespace explorer::ui
