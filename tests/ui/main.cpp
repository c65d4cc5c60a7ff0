#include <gtest/gtest.h>

#include <QApplication>

#include "ui/shell/application.hpp"

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("LANGUAGE", "en");
#ifdef Q_OS_WIN
  // There the offscreen platform does not ask the system for fonts.
  qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif
  const QApplication application(argc, argv);
  explorer::ui::prepare_application();
  return RUN_ALL_TESTS();
}
