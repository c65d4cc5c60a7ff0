#include <QApplication>

#include "ui/main_window.hpp"

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  QApplication::setStyle("Fusion");
  explorer::ui::JobRunner runner;
  explorer::ui::MainWindow window(runner);
  window.show();
  return QApplication::exec();
}
