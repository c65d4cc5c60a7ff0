// Times what a user waits for, painting included. Run it on a display, or under xvfb-run.

#include <benchmark/benchmark.h>

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>
#include <chrono>

#include "ui/design/charts/tier_chart.hpp"
#include "ui/design/choice.hpp"
#include "ui/page/page.hpp"
#include "ui/shell/application.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/shell/tabs.hpp"

namespace explorer::ui {
namespace {

using Clock = std::chrono::steady_clock;
const auto kProgramStart = Clock::now();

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
  FreshSettings() { qputenv(kSettingsFolderVariable, folder.path().toUtf8()); }
  QTemporaryDir folder;
};

struct OpenWindow {
  explicit OpenWindow(int tab) {
    window.tabs().bar().setCurrentIndex(tab);
    window.models().turn.set_solves_unasked(false);
    window.show();
    if (QTest::qWaitForWindowExposed(&window)) QApplication::processEvents();
  }
  QString text_of(const char* id) const { return window.findChild<QLabel*>(id)->text(); }
  void start_long_solve() {
    window.findChild<QLineEdit*>("accuracy")->setText("0.001");
    window.models().turn.solve.resume();
  }
  void settle() {
    run_until([this] { return runner.is_idle(); });
  }

  FreshSettings settings;
  JobRunner runner;
  MainWindow window{runner};
};

// Once only: a second window would find the fonts loaded. It counts from before the application.
void cold_start(benchmark::State& state) {
  while (state.KeepRunning()) {
    const OpenWindow open(0);
    state.counters["shown_ms"] = 1000 * seconds_since(kProgramStart);
    run_until([&] { return open.text_of("overall-ev").endsWith('%'); });
    state.SetIterationTime(seconds_since(kProgramStart));
  }
}
BENCHMARK(cold_start)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

// From each step of a gesture until it is painted, a frame apart.
void time_steps(benchmark::State& state, OpenWindow& open, const std::function<void(int)>& step) {
  open.window.resize(state.range(1) == 1 ? QSize(1920, 1040) : QSize(1280, 760));
  QTest::qWait(200);
  open.settle();
  const bool is_solving = state.range(0) == 1;
  if (is_solving) open.start_long_solve();
  std::vector<double> times;
  while (state.KeepRunning()) {
    QTest::qWait(10);
    const auto start = Clock::now();
    step(static_cast<int>(times.size()));
    for (int round = 0; round < 3; ++round) QApplication::processEvents();
    state.SetIterationTime(times.emplace_back(seconds_since(start)));
  }
  if (open.runner.is_idle() == is_solving) state.SkipWithError("the solve did not last");
  std::ranges::sort(times);
  state.counters["p95_ms"] = 1000 * times[times.size() * 95 / 100];
}

const auto every_case = [](auto* gesture) {
  gesture->ArgsProduct({{0, 1}, {0, 1}})->ArgNames({"solving", "large"});
};

void slider_step(benchmark::State& state) {
  OpenWindow open(1);
  auto* slider = open.window.findChild<QSlider*>("progressive-slider");
  open.window.models().video_poker.begin_drag();
  time_steps(state, open, [slider](int step) { slider->setValue(step % slider->maximum()); });
}
BENCHMARK(slider_step)
    ->Apply(every_case)
    ->Iterations(350)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

// The betting view at a casino's table, with its simulation done.
TierChart* open_betting(OpenWindow& open) {
  BlackjackModel& model = open.window.models().blackjack;
  model.table.load(*blackjack::find_preset("vegas-strip"));
  model.betting.rounds.type("10000000");
  auto* chart = open.window.findChild<TierChart*>("ramp-chart");
  open.window.tabs().current_page().reveal(chart);
  open.settle();
  return chart;
}

void ramp_step(benchmark::State& state) {
  OpenWindow open(0);
  TierChart* chart = open_betting(open);
  time_steps(state, open, [chart](int step) {
    constexpr int kCountOfThree = 13;
    if (step == 0)
      QTest::mousePress(chart->viewport(), Qt::LeftButton, {},
                        chart->position_of(kCountOfThree, 8).toPoint());
    emit chart->dragged(kCountOfThree, 1 + std::abs(step % 30 - 15));
  });
}
BENCHMARK(ramp_step)
    ->Apply(every_case)
    ->Iterations(200)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

// From a change of rules, through new indices, to the first figures of a new simulation.
void first_betting_figures(benchmark::State& state) {
  OpenWindow open(0);
  open_betting(open);
  BlackjackModel& model = open.window.models().blackjack;
  for (bool hits = true; state.KeepRunning(); hits = !hits) {
    const auto start = Clock::now();
    model.table.set_rule(blackjack::Setting::soft17, hits ? "hit" : "stand");
    run_until([&] { return !model.counting.counts.is_stale(); });
    state.counters["indices_ms"] = 1000 * seconds_since(start);
    run_until([&] { return !model.betting.figures.is_stale(); });
    state.SetIterationTime(seconds_since(start));
    open.settle();
  }
}
BENCHMARK(first_betting_figures)->Iterations(6)->UseManualTime()->Unit(benchmark::kMillisecond);

void upcard_change(benchmark::State& state) {
  OpenWindow open(0);
  open.window.findChild<Choice*>("preset")->choose("vegas-strip");
  auto* upcard = open.window.findChild<Choice*>("upcard");
  time_steps(state, open,
             [upcard](int step) { upcard->choose(QString("23456789TA").at(step % 10)); });
}
BENCHMARK(upcard_change)
    ->Apply(every_case)
    ->Iterations(200)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

// From a typed flop, the pause included.
void rough_evs(benchmark::State& state) {
  OpenWindow open(2);
  open.window.models().turn.set_solves_unasked(true);
  while (state.KeepRunning()) {
    const auto start = Clock::now();
    open.window.findChild<QLineEdit*>("flop")->setText("Kd 7h 2s");
    run_until([&] { return open.text_of("mean-ev").startsWith("≈"); });
    state.SetIterationTime(seconds_since(start));
    state.counters["percent_of_pot"] =
        open.window.models().turn.solve.accuracy().exploitability_percent;
    run_until([&] { return open.text_of("solve-status").startsWith("Solved"); });
    state.counters["solved_s"] = seconds_since(start);
  }
}
BENCHMARK(rough_evs)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

// From a keystroke in one field until a figure shows its effect.
void time_edits(benchmark::State& state, int tab, const char* field_id, const char* figure_id,
                const QStringList& texts) {
  OpenWindow open(tab);
  auto* figure = open.window.findChild<QLabel*>(figure_id);
  open.window.tabs().current_page().reveal(figure);
  open.settle();
  for (int edit = 0; state.KeepRunning(); ++edit) {
    const QString before = figure->text();
    const auto start = Clock::now();
    open.window.findChild<QLineEdit*>(field_id)->setText(texts[edit % texts.size()]);
    run_until([&] { return figure->text() != before; });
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

// On the example study's 1,755 flops.
void own_factor(benchmark::State& state) {
  time_edits(state, 2, "own-rule", "finding-detail",
             {"over and rank:A", "rank:A and flop-suits:2"});
}
BENCHMARK(own_factor)->Iterations(40)->UseManualTime()->Unit(benchmark::kMillisecond);

void flop_filter(benchmark::State& state) {
  time_edits(state, 2, "study-texture", "finding-detail", {"not flop-suits:1", ""});
}
BENCHMARK(flop_filter)->Iterations(40)->UseManualTime()->Unit(benchmark::kMillisecond);

// From Space until the next question is painted, for a player who takes a third of a second over
// each.
void next_question(benchmark::State& state, int tab, const char* drill, const char* flop_play) {
  OpenWindow open(tab);
  Models& models = open.window.models();
  Page& page = open.window.tabs().current_page();
  models.blackjack.table.load(*blackjack::find_preset("vegas-strip"));
  if (*drill != 0) page.findChild<Choice*>("practice-drill")->choose(drill);
  if (*flop_play != 0) page.findChild<Choice*>("flop-play")->choose(flop_play);
  PracticeModel& trainer =
      *std::array{&models.blackjack.practice.trainer, &models.video_poker.practice.trainer,
                  &models.turn.practice.trainer}[tab];
  page.show_practice();
  if (tab == 2) models.turn.solve.resume();
  run_until([&] { return trainer.awaits_answer(); });

  std::vector<double> times;
  while (state.KeepRunning()) {
    QTest::qWait(300);
    trainer.answer(trainer.asked.value()->dealt.question->choices.front());
    QTest::qWait(30);
    const auto start = Clock::now();
    page.findChild<QAbstractButton*>("next-question")->click();
    run_until([&] { return trainer.awaits_answer(); });
    for (int round = 0; round < 2; ++round) QApplication::processEvents();
    state.SetIterationTime(times.emplace_back(seconds_since(start)));
  }
  state.counters["worst_ms"] = 1000 * std::ranges::max(times);
}
const auto fifty_questions = [](auto* drill) {
  drill->Iterations(50)->UseManualTime()->Unit(benchmark::kMillisecond);
};
BENCHMARK_CAPTURE(next_question, blackjack, 0, "hands", "")->Apply(fifty_questions);
BENCHMARK_CAPTURE(next_question, with_count, 0, "hands-with-count", "")->Apply(fifty_questions);
BENCHMARK_CAPTURE(next_question, counting, 0, "counting", "")->Apply(fifty_questions);
BENCHMARK_CAPTURE(next_question, video_poker, 1, "", "")->Apply(fifty_questions);
BENCHMARK_CAPTURE(next_question, holdem, 2, "moves", "")->Apply(fifty_questions);
BENCHMARK_CAPTURE(next_question, free_flop, 2, "moves", "free")->Apply(fifty_questions);
BENCHMARK_CAPTURE(next_question, turn, 2, "turns", "")->Apply(fifty_questions);

// From the click on Stop until the solver's thread has ended.
void cancel_solve(benchmark::State& state) {
  OpenWindow open(2);
  TurnModel& turn = open.window.models().turn;
  for (int round = 0; state.KeepRunning(); ++round) {
    open.settle();
    open.start_long_solve();
    QTest::qWait(100 + 330 * round);
    const auto start = Clock::now();
    turn.solve_or_stop();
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
