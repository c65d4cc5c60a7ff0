#include "ui/turn/solver_panel.hpp"

#include <QProgressBar>
#include <cmath>

#include "ui/common/format.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

// Improves the solver to the end, handing over each result whose accuracy was measured.
void improve(const std::shared_ptr<SharedSolver>& shared, double target, std::stop_token stop,
             const std::function<void(SolvedLine)>& report) {
  for (bool done = false; !done && !stop.stop_requested();) {
    shared->use([&](Solver& solver) {
      if (!solver.step(stop)) return;
      const auto solution = solver.solution(stop);
      done = solver.is_done();
      if (solution)
        report({solver.spot(), solver.accuracy(), *solution,
                solver.accuracy().exploitability_percent <= target, shared});
    });
  }
}

}  // namespace

SolverPanel::SolverPanel(JobRunner& runner, Inputs& inputs)
    : job_(new Job(runner, this)),
      memory_job_(new Job(runner, this)),
      pot_(number_field(kChipLimits, kDefaultPot)),
      stack_(number_field(kChipLimits, kDefaultStack)),
      flop_bet_(optional_number_field(kBetPercentLimits, tr("25 or 35"))),
      raises_(new ValueField<Raises>(parse_raises, "allin")),
      accuracy_(number_field(SolveOptions::kAccuracyLimits, SolveOptions().accuracy)),
      memory_(number_field(SolveOptions::kMegabyteLimits, SolveOptions().most_megabytes)),
      button_(button("solve", {}, this, [this] { solve_or_cancel(); })),
      progress_(new QProgressBar),
      status_(new Note(Note::Tone::plain)),
      problem_(new Note(Note::Tone::error)),
      needed_(new Note(Note::Tone::quiet)) {
  status_->setObjectName("solve-status");
  problem_->setObjectName("solve-problem");
  progress_->setTextVisible(false);
  QSizePolicy keeps_room = progress_->sizePolicy();
  keeps_room.setRetainSizeWhenHidden(true);
  progress_->setSizePolicy(keeps_room);
  progress_->setAccessibleName(tr("Progress"));
  set_spacing(3);
  add_wide(row_of({button_, {progress_, 1}}));
  add_wide(status_);
  add_wide(problem_);
  add_fields(inputs);
  add_wide(needed_);
  connect(job_, &Job::state_changed, this, &SolverPanel::show_status);
  connect(job_, &Job::out_of_memory, this,
          [this] { problem_->say(tr("The machine ran out of memory.")); });
  show_status();
}

void SolverPanel::add_fields(Inputs& inputs) {
  const auto offer = [&](const QString& name, Field* field, const QString& label,
                         const QString& tip) {
    inputs.add(name, field);
    watch({field});
    add(label, field, tip);
    connect(field, &Field::accepted, this, [this] {
      estimate_memory();
      emit settings_changed();
    });
  };
  const BetSizing usual;
  const std::array usual_sizes{usual.oop_turn, usual.ip_turn, usual.oop_river, usual.ip_river};
  for (std::size_t i = 0; i < sizes_.size(); ++i)
    sizes_[i] = new SizesField(parse_bet_percents, qt_text(format_numbers(usual_sizes[i])));
  const QString sizes_tip =
      tr("In percent of the pot, apart by commas. A bet of the stack or more is all-in.");
  offer("pot", pot_, tr("Pot"), tr("Before the flop bet."));
  offer("stack", stack_, tr("Stack"), tr("What each player has before the flop bet."));
  offer("flop-bet-percent", flop_bet_, tr("Flop bet (%)"),
        tr("OOP bets the whole range. Left blank, the size follows the flop."));
  offer("oop-turn-bets", sizes_[0], tr("OOP turn bets"), sizes_tip);
  offer("ip-turn-bets", sizes_[1], tr("IP turn bets"), sizes_tip);
  offer("oop-river-bets", sizes_[2], tr("OOP river bets"), sizes_tip);
  offer("ip-river-bets", sizes_[3], tr("IP river bets"), sizes_tip);
  offer("raises", raises_, tr("Raises"),
        tr("none, or a list of allin and multiples of the bet, such as 2.5x."));
  offer("accuracy", accuracy_, tr("Accuracy (%)"),
        tr("The exploitability to reach: what a perfect opponent could gain, in percent of the "
           "pot."));
  offer("max-memory", memory_, tr("Memory limit (MB)"), tr("A tree that needs more is refused."));
}

void SolverPanel::set_deal(const Spot& deal) {
  deal_ = deal;
  estimate_memory();
}

Spot SolverPanel::spot() const {
  Spot spot = deal_;
  spot.pot = pot_->value();
  spot.stack = stack_->value();
  spot.flop_bet_percent = flop_bet_->value();
  spot.sizing = {sizes_[0]->value(), sizes_[1]->value(), sizes_[2]->value(), sizes_[3]->value(),
                 raises_->value()};
  return spot;
}

SolveOptions SolverPanel::options() const {
  return {.accuracy = accuracy_->value(), .most_megabytes = memory_->value()};
}

void SolverPanel::adopt(const std::optional<SolvedLine>& solved) {
  solved_ = solved;
  show_status();
  emit solved_changed();
}

void SolverPanel::estimate_memory() {
  problem_->say({});
  show_status();
  needed_megabytes_.reset();
  memory_job_->run([spot = spot()](std::stop_token) { return Solver::megabytes_needed(spot); },
                   [this](const Result<double>& megabytes) {
                     needed_megabytes_ = megabytes;
                     needed_->say(megabytes ? tr("This tree needs %1 MB.").arg(fixed(*megabytes, 0))
                                            : QString());
                     if (!megabytes) problem_->say(translated(megabytes.error().cause));
                   });
}

void SolverPanel::solve_or_cancel() { job_->is_running() ? job_->cancel() : solve(); }

void SolverPanel::solve() {
  // Solving the last good values would hide that a field holds something else.
  for (const Field* field : fields_) {
    if (!field->is_bad()) continue;
    problem_->say(field->named_problem());
    return;
  }
  // A tree that will be refused must not cost the solve that there is.
  if (needed_megabytes_ && (!*needed_megabytes_ || **needed_megabytes_ > memory_->value())) {
    problem_->say(translated(*needed_megabytes_
                                 ? tree_too_large(**needed_megabytes_, memory_->value())
                                 : needed_megabytes_->error().cause));
    return;
  }
  problem_->say({});
  has_news_ = false;
  // The old solver's memory is freed on the worker, before the new one takes its own.
  auto previous = std::make_shared<std::shared_ptr<SharedSolver>>(
      solved_ ? std::move(solved_->solver) : nullptr);
  job_->start([this, spot = spot(), options = options(), previous](const JobContext& job) {
    previous->reset();
    auto solver = Solver::create(spot, options, job.stop);
    if (!solver) {
      if (!job.stop.stop_requested())
        job.deliver([this, error = solver.error()] { problem_->say(translated(error.cause)); });
      return;
    }
    improve(std::make_shared<SharedSolver>(std::move(*solver)), options.accuracy, job.stop,
            [&](SolvedLine line) {
              job.deliver([this, line = std::move(line)] {
                has_news_ = true;
                adopt(line);
              });
            });
  });
  emit started();
}

void SolverPanel::show_status() {
  const bool running = job_->is_running();
  button_->setText(running ? tr("Cancel") : tr("Solve"));
  const bool current = solved_ && (running ? has_news_ : !is_stale());
  progress_->setVisible(running || current);
  // Exploitability falls about as the square of the iterations.
  progress_->setValue(
      current ? qRound(100 *
                       std::min(1.0, std::sqrt(
                                         accuracy_->value() /
                                         std::max(1e-9, solved_->accuracy.exploitability_percent))))
              : 0);
  if (!current) {
    status_->say(running   ? tr("Starting…")
                 : solved_ ? tr("The last solve, of %1, is stale: an input has changed.")
                                 .arg(cards_text(solved_->spot.board))
                           : QString());
    return;
  }
  const QString state = running                     ? tr("Solving.")
                        : solved_->reached_accuracy ? tr("Solved.")
                                                    : tr("Stopped early.");
  status_->say(
      state + ' ' +
      tr("Exploitability %1% of the pot after %2 iterations. IP calls the flop %3 of the time.")
          .arg(fixed(solved_->accuracy.exploitability_percent, 3))
          .arg(solved_->accuracy.iterations)
          .arg(percent(solved_->solution.ip_call_frequency, 1)));
}

}  // namespace explorer::ui
