#pragma once

#include <QCoreApplication>
#include <QTest>
#include <stdexcept>

#include "core/common/files.hpp"
#include "core/video_poker/game.hpp"
#include "tests/support/test_data.hpp"
#include "ui/models/job.hpp"

namespace explorer::test {

template <typename Condition>
void wait_until(Condition holds) {
  if (!QTest::qWaitFor(holds, 600'000)) throw std::runtime_error("it never happened");
}

// A result can start further jobs, so idle must last.
inline void settle_jobs(const ui::JobRunner& runner) {
  do {
    wait_until([&] { return runner.is_idle(); });
    QTest::qWait(2);
    // A result is queued once in its model, and then waits on its page's timer, however slow the
    // machine is.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
  } while (!runner.is_idle());
}

// Keeps the example study and the settings out of the user's own folders.
struct Home : ScratchFolder {
  Home() { qputenv(kSettingsFolderVariable, path("settings").c_str()); }
};

}  // namespace explorer::test
