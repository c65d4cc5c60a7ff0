#pragma once

#include <QMainWindow>

#include "ui/common/job.hpp"

class QTabWidget;

namespace explorer::ui {

class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(JobRunner& runner);

 private:
  QTabWidget* tabs_;
};

}  // namespace explorer::ui
