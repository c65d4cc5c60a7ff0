#include <gtest/gtest.h>

#include <QCoreApplication>

// For tests that have an event loop and no widget: the job runner's, and the models'.
int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  const QCoreApplication application(argc, argv);
  return RUN_ALL_TESTS();
}
