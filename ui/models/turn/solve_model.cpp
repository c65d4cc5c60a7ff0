#include "ui/models/turn/solve_model.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

// Text that core's `assign` takes for one setting.
std::unique_ptr<TextInput> setting_input(Inputs& inputs, SolveSetting setting) {
  const auto parse = [setting](const std::string& text) -> Result<std::string> {
    SolveSetup scratch;
    return assign(scratch, setting, text).map([&] { return text; });
  };
  const QString name =
      setting == SolveSetting::flop_bet ? "flop-bet-percent" : qt_text(kSolveSettings[setting]);
  return std::make_unique<Typed<std::string>>(inputs, name, parse,
                                              qt_text(setting_value({}, setting)));
}

}  // namespace

SolveModel::SolveModel(TabModel& tab)
    : tab_(tab),
      size_(tab, [](const Spot& spot, const auto&) { return Solver::megabytes_needed(spot); }),
      job_(tab.runner()) {
  for (const SolveSetting setting : kSolveSettings.values()) {
    if (setting != SolveSetting::max_iterations && setting <= SolveSetting::max_memory)
      settings_[setting] = setting_input(tab.inputs(), setting);
  }
  pause_.setSingleShot(true);
  pause_.callOnTimeout(&tab, &TabModel::update);
  QObject::connect(&job_, &Job::failed, &job_, [this](const Message& cause) {
    is_running_ = false;
    failure_ = cause;
    tab_.update();
  });
}

void SolveModel::take_deal(const Spot& deal) {
  SolveSetup setup = setup_;
  setup.spot.board = deal.board;
  setup.spot.oop = deal.oop;
  setup.spot.ip = deal.ip;
  setup.spot.wheel = deal.wheel;
  for (const auto& [setting, input] : settings_) {
    if (input->is_readable()) assign(setup, setting, input->text().toStdString());
  }
  if (setup != setup_) take_setup(setup);
}

void SolveModel::follow(std::vector<const TextInput*> typed, bool may_start) {
  for (const auto& [setting, input] : settings_) typed.push_back(input.get());
  may_start_ = may_start;
  if (!needs(typed)) {
    is_asked_ = false;
    return;
  }
  size_.want(setup_.spot);
  if (is_running_ && !may_start && !is_asked_) drop_run();
  const bool is_due = phase() == Phase::pausing && megabytes() && (is_asked_ || !pause_.isActive());
  if (is_due) start();
}

void SolveModel::take_setup(const SolveSetup& setup) {
  drop_run();
  setup_ = setup;
  is_asked_ = is_stopped_ = false;
  failure_.reset();
  if (auto recalled = recent_.find(setup)) line_ = std::move(recalled);
  accuracy_ = has_line() ? line_->accuracy : Accuracy();
  pause_.start(kPauseMs);
}

std::optional<double> SolveModel::megabytes() const {
  return size_.current() != nullptr ? std::optional(*size_.current()) : std::nullopt;
}

std::optional<Message> SolveModel::problem() const {
  if (size_.status().kind == Status::Kind::failed) return size_.status().cause;
  if (megabytes() > setup_.options.most_megabytes)
    return tree_too_large(*megabytes(), setup_.options.most_megabytes);
  return failure_;
}

bool SolveModel::is_finished() const {
  return has_line() && line_->is_done && !is_running_ && (solver() || !is_watched_);
}

SolveModel::Phase SolveModel::phase() const {
  if (is_blocked()) return Phase::blocked;
  if (is_finished()) return Phase::solved;
  if (problem()) return Phase::blocked;
  if (is_running_) return Phase::solving;
  if (is_stopped_) return Phase::stopped;
  if (is_asked_) return Phase::pausing;
  if (megabytes() > kMostUnaskedMegabytes) return Phase::too_large;
  return may_start_ ? Phase::pausing : Phase::needs_click;
}

Status SolveModel::own_status() const {
  if (has_line()) return {};
  if (const auto cause = problem()) return {Status::Kind::failed, *cause};
  return {phase() == Phase::pausing || phase() == Phase::solving ? Status::Kind::working
                                                                 : Status::Kind::stopped};
}

std::shared_ptr<SharedSolver> SolveModel::solver() const {
  const bool fits = solver_ && solver_is_rough_ && line_ &&
                    renaming_between(solver_->setup().spot, line_->setup.spot);
  return fits ? solver_ : nullptr;
}

void SolveModel::set_watched(bool watched) {
  if (std::exchange(is_watched_, watched) != watched) tab_.update();
}

void SolveModel::on_stop() {
  drop_run();
  is_asked_ = false;
  is_stopped_ = true;
  tab_.update();
}

void SolveModel::on_resume() {
  is_asked_ = true;
  is_stopped_ = false;
  failure_.reset();
  tab_.update();
}

void SolveModel::drop_run() {
  if (std::exchange(is_running_, false)) job_.abandon();
}

void SolveModel::start() {
  is_running_ = true;
  const bool goes_on = solver_ && solver_->setup() == setup_;
  if (!goes_on) accuracy_ = {};
  // An old solver's memory is freed on the worker, before the new one takes its own.
  const auto kept = std::make_shared<std::shared_ptr<SharedSolver>>(
      goes_on ? solver_ : std::exchange(solver_, nullptr));
  job_.start([this, setup = setup_, goes_on, kept](const JobContext& job) {
    std::shared_ptr<SharedSolver> shared = std::exchange(*kept, nullptr);
    if (!goes_on) {
      shared.reset();
      auto made = Solver::create(setup.spot, setup.options, job.stop);
      if (!made) {
        job.deliver([this, cause = made.error().cause] { emit job_.failed(cause); });
        return;
      }
      shared = std::make_shared<SharedSolver>(setup, std::move(*made));
    }
    shared->improve(
        [&](const Accuracy& accuracy, std::optional<SolvedLine> found) {
          job.deliver([this, shared, accuracy, found = std::move(found)] {
            accept(shared, accuracy, found);
          });
        },
        job.stop);
  });
}

void SolveModel::accept(const std::shared_ptr<SharedSolver>& from, const Accuracy& accuracy,
                        std::optional<SolvedLine> found) {
  solver_is_rough_ = found || (solver_is_rough_ && from == solver_);
  solver_ = from;
  accuracy_ = accuracy;
  if (found && found->is_done) {
    is_running_ = is_asked_ = false;
    recent_.add(*found);
  }
  // A remembered line is better than the start of solving it again.
  if (found && (found->is_done || !has_line() || !line_->is_done)) line_ = std::move(found);
  tab_.update();
}

}  // namespace explorer::ui
