#pragma once

#include "core/holdem/solver/shared_solver.hpp"
#include "ui/models/tab_model.hpp"

namespace explorer::ui {

// Saving and opening solves, off the UI thread.
class SolveFiles : public QObject {
  Q_OBJECT

 public:
  enum class State : std::uint8_t {
    idle,
    opening,
    saving,
    saved,  // Until the next edit.
  };
  using Take = std::function<void(const QString& path, holdem::Solver solver)>;

  SolveFiles(TabModel& tab, Take take);

  // A file that cannot be used changes nothing.
  void open(const QString& path, double most_megabytes);
  void save(const QString& path, const std::shared_ptr<holdem::SharedSolver>& solver);
  void stop();

  State state() const;
  const QString& path() const { return state() == State::opening ? opening_path_ : saving_path_; }
  // A solve that came back in other suits is saved in those that it was solved in.
  const std::vector<Card>& saved_board() const { return saved_board_; }

 signals:
  void failed(const QString& path, const explorer::Error& error);

 private:
  TabModel& tab_;
  Take take_;
  QString opening_path_;
  QString saving_path_;
  std::vector<Card> saved_board_;
  bool is_saved_ = false;
  Job opening_;
  Job saving_;
};

}  // namespace explorer::ui
