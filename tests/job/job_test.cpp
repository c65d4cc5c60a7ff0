#include "ui/models/job.hpp"

#include <gmock/gmock.h>

#include <QTest>
#include <atomic>

namespace explorer::test {
namespace {

void wait_for_stop(const ui::JobContext& job) {
  while (!job.stop.stop_requested()) std::this_thread::yield();
}

}  // namespace

TEST(Jobs, TheNewestRequestWins) {
  ui::JobRunner runner;
  ui::Job job(runner);
  std::vector<int> delivered;
  job.start([&](const ui::JobContext& context) {
    wait_for_stop(context);
    context.deliver([&] { delivered.push_back(0); });
  });
  for (int request = 1; request <= 500; ++request)
    job.run([request](std::stop_token) { return request; },
            [&](int result) { delivered.push_back(result); });
  ASSERT_TRUE(QTest::qWaitFor([&] { return runner.is_idle(); }, 60'000));
  EXPECT_THAT(delivered, testing::ElementsAre(500));
}

TEST(Jobs, CancelledWorkMayDeliverWhatItHas) {
  ui::JobRunner runner;
  ui::Job job(runner);
  bool delivered = false;
  job.start([&](const ui::JobContext& context) {
    wait_for_stop(context);
    context.deliver([&] { delivered = true; });
  });
  job.cancel();
  ASSERT_TRUE(QTest::qWaitFor([&] { return runner.is_idle(); }, 60'000));
  EXPECT_TRUE(delivered);
}

TEST(Jobs, ADestroyedJobIsJoinedAndDeliversNothing) {
  ui::JobRunner runner;
  std::atomic<int> finished = 0;
  int delivered = 0;
  for (int round = 1; round <= 100; ++round) {
    {
      ui::Job job(runner);
      job.start([&](const ui::JobContext& context) {
        context.deliver([&] { ++delivered; });
        wait_for_stop(context);
        ++finished;
      });
    }
    ASSERT_EQ(finished, round);
    QCoreApplication::processEvents();
  }
  EXPECT_EQ(delivered, 0);
}

}  // namespace explorer::test
