#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>

#include "core/holdem/solver/solved_line.hpp"

namespace explorer::holdem {

// A solver of a line that one thread improves while others look into it, between iterations.
class SharedSolver {
 public:
  SharedSolver(SolveSetup setup, Solver solver)
      : setup_(std::move(setup)), solver_(std::move(solver)) {}

  const SolveSetup& setup() const { return setup_; }

  // Reports each accuracy that it measures, with the figures once they are at least rough.
  using Report = std::function<void(const Accuracy&, std::optional<SolvedLine>)>;
  void improve(const Report& report, std::stop_token stop);

  // In the suits of `spot`, which is this solver's or alike but for suit.
  Result<Position> inspect(const Spot& spot, const Path& path);

 private:
  std::unique_lock<std::mutex> take_turn();

  const SolveSetup setup_;
  std::mutex turnstile_;
  std::mutex mutex_;
  Solver solver_;
};

}  // namespace explorer::holdem
