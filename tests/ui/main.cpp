#include <gtest/gtest.h>

#include <QApplication>

#include "ui/shell/application.hpp"

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("LANGUAGE", "en");
  const QApplication application(argc, argv);
  explorer::ui::prepare_application();
  return RUN_ALL_TESTS();
}
