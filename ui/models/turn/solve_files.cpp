#include "ui/models/turn/solve_files.hpp"

#include "core/common/files.hpp"

namespace explorer::ui {

using namespace holdem;

SolveFiles::SolveFiles(TabModel& tab, Take take)
    : tab_(tab), take_(std::move(take)), opening_(tab.runner()), saving_(tab.runner()) {
  for (const auto& [job, path] :
       {std::pair(&opening_, &opening_path_), {&saving_, &saving_path_}}) {
    connect(job, &Job::state_changed, &tab, &TabModel::update);
    connect(job, &Job::failed, this,
            [this, file = path](const Message& cause) { emit failed(*file, {{}, cause}); });
  }
  connect(&tab.inputs(), &Inputs::edited, this, [this] { is_saved_ = false; });
}

void SolveFiles::open(const QString& path, double most_megabytes) {
  opening_path_ = path;
  opening_.run(
      [file = path_from_utf8(path.toStdString()), most_megabytes](std::stop_token stop) {
        return Solver::open(file, most_megabytes, std::move(stop));
      },
      [this, path](Result<Solver> opened) {
        if (opened) {
          take_(path, std::move(*opened));
        } else {
          emit failed(path, opened.error());
        }
      });
}

void SolveFiles::save(const QString& path, const std::shared_ptr<SharedSolver>& solver) {
  saving_path_ = path;
  saved_board_ = solver->spot().board;
  is_saved_ = false;
  // The job keeps its work, which must not keep the solver's memory.
  const auto kept = std::make_shared<std::shared_ptr<SharedSolver>>(solver);
  saving_.run(
      [file = path_from_utf8(path.toStdString()), kept](std::stop_token stop) {
        return std::exchange(*kept, nullptr)->save(file, std::move(stop));
      },
      [this, path](const Result<void>& saved) {
        is_saved_ = saved.has_value();
        if (!saved) emit failed(path, saved.error());
      });
}

void SolveFiles::stop() { (state() == State::opening ? opening_ : saving_).cancel(); }

SolveFiles::State SolveFiles::state() const {
  return opening_.is_running()  ? State::opening
         : saving_.is_running() ? State::saving
         : is_saved_            ? State::saved
                                : State::idle;
}

}  // namespace explorer::ui
