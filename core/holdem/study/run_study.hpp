#pragma once

#include <functional>

#include "core/holdem/study/study.hpp"

namespace explorer::holdem {

struct StudyProgress {
  int done = 0;
  int total = 0;
  double seconds_left = 0;
};

// Counts a run's pieces of work, and tells from their times how long the rest will take.
class StudyPace {
 public:
  StudyPace(std::size_t done, std::size_t total, std::size_t queued)
      : so_far_{static_cast<int>(done), static_cast<int>(total)},
        queued_(static_cast<int>(queued)) {}

  StudyProgress count_one();

 private:
  StudyProgress so_far_;
  int queued_;
  int counted_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// In this order, what is done so far is like the whole.
FlopList scattered(FlopList flops);

using AfterFlop = std::function<void(const StudyFlop&, const StudyProgress&)>;

// Computes the waiting flops, or those of them in `only` if it has any, committing each as it
// finishes. After a stop or a failure, running again goes on from there.
Result<void> run_study(Study& study, const FlopList& only, double most_megabytes,
                       const AfterFlop& finished, std::stop_token stop = {});

// Solves flops of the study again, or all if none is given, and replaces their rows. It skips those
// that are as accurate already. A report is replaced only if its flop is given.
Result<void> refine_study(Study& study, const std::vector<Flop>& only, const SolveOptions& options,
                          const AfterFlop& finished, std::stop_token stop = {});

}  // namespace explorer::holdem
