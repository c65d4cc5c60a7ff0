#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include "ui/common/job.hpp"

class QLabel;
class QProgressBar;
class QPushButton;

namespace explorer::ui {

// Dims a widget while its job runs. Past half a second it adds progress and Cancel.
class BusyOverlay : public QWidget {
  Q_OBJECT

 public:
  BusyOverlay(Job& job, QWidget* covered);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  void follow_job();

  Job& job_;
  QTimer tick_;
  QElapsedTimer busy_for_;
  bool failed_ = false;
  QWidget* bar_;
  QLabel* label_;
  QProgressBar* progress_;
  QPushButton* button_;
};

}  // namespace explorer::ui
