#include <gtest/gtest.h>

#include <QCoreApplication>

// The job runner's tests are a program of their own, which is quick to build for ThreadSanitizer.
int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  const QCoreApplication application(argc, argv);
  return RUN_ALL_TESTS();
}
