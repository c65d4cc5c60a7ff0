// Times what a user waits for, painting included. Run it on a display, or under xvfb-run.

#include <benchmark/benchmark.h>

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <chrono>

#include "ui/application.hpp"
#include "ui/main_window.hpp"

namespace explorer::ui {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

template <typename Done>
void run_until(Done done) {
  while (!done()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
  QApplication::processEvents();
}

// Each window starts from the defaults, and leaves the user's own settings alone.
struct FreshSettings {
  FreshSettings() { qputenv("XDG_CONFIG_HOME", folder.path().toUtf8()); }
  QTemporaryDir folder;
};

struct OpenWindow {
  explicit OpenWindow(int tab) {
    window.findChild<QTabWidget*>("tabs")->setCurrentIndex(tab);
    window.show();
    if (QTest::qWaitForWindowExposed(&window)) QApplication::processEvents();
  }
  void settle() {
    run_until([this] { return runner.is_idle(); });
  }

  FreshSettings settings;
  JobRunner runner;
  MainWindow window{runner};
};

// Once only: a second window would find the fonts loaded.
void cold_start(benchmark::State& state) {
  while (state.KeepRunning()) {
    const auto start = Clock::now();
    const OpenWindow open(1);
    state.SetIterationTime(seconds_since(start));
    run_until([&] { return open.window.findChild<QLabel*>("payout")->text().endsWith('%'); });
    state.counters["first_curve_ms"] = 1000 * seconds_since(start);
  }
}
BENCHMARK(cold_start)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

void slider_step(benchmark::State& state) {
  OpenWindow open(1);
  open.settle();
  auto* slider = open.window.findChild<QSlider*>("progressive-slider");
  std::vector<double> times;
  while (state.KeepRunning()) {
    const auto start = Clock::now();
    slider->setValue(300 + static_cast<int>(times.size()) % 200);
    QApplication::processEvents();
    QApplication::processEvents();
    times.push_back(1000 * seconds_since(start));
  }
  std::ranges::sort(times);
  state.counters["p95_ms"] = times[times.size() * 95 / 100];
}
BENCHMARK(slider_step)->Iterations(400)->UseRealTime()->Unit(benchmark::kMillisecond);

// From a keystroke in one field until a figure shows its effect.
void time_edits(benchmark::State& state, int tab, const char* field_id, const char* figure_id,
                const QStringList& texts) {
  OpenWindow open(tab);
  open.settle();
  const auto* figure = open.window.findChild<QLabel*>(figure_id);
  for (int edit = 0; state.KeepRunning(); ++edit) {
    const QString before = figure->text();
    const auto start = Clock::now();
    open.window.findChild<QLineEdit*>(field_id)->setText(texts[edit % texts.size()]);
    run_until([&] { return figure->text() != before && figure->text() != "–"; });
    state.SetIterationTime(seconds_since(start));
    open.settle();
  }
}

void pay_edit(benchmark::State& state) {
  time_edits(state, 1, "pay-flush", "payout", {"17", "18"});
}
BENCHMARK(pay_edit)->Iterations(20)->UseManualTime()->Unit(benchmark::kMillisecond);

void flop_equities(benchmark::State& state) {
  time_edits(state, 2, "flop", "mean-equity", {"AsQdJh", "Th9h4c"});
}
BENCHMARK(flop_equities)->Iterations(20)->UseManualTime()->Unit(benchmark::kMillisecond);

void long_range(benchmark::State& state) {
  const QString start = QString("AsKs:0.5,").repeated(100'000);
  time_edits(state, 2, "oop-range", "mean-equity", {start + "QQ", start + "88"});
}
BENCHMARK(long_range)->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);

// From the click on Cancel until the solver's thread has ended.
void cancel_solve(benchmark::State& state) {
  OpenWindow open(2);
  auto* button = open.window.findChild<QAbstractButton*>("solve");
  for (int round = 0; state.KeepRunning(); ++round) {
    open.settle();
    button->click();
    QTest::qWait(100 + 330 * round);
    const auto start = Clock::now();
    button->click();
    open.settle();
    state.SetIterationTime(seconds_since(start));
    state.counters["worst_ms"] =
        std::max<double>(state.counters["worst_ms"], 1000 * seconds_since(start));
  }
}
BENCHMARK(cancel_solve)->Iterations(6)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace explorer::ui

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  const QApplication application(argc, argv);
  explorer::ui::prepare_application();
  benchmark::RunSpecifiedBenchmarks();
}
