#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>

#include "core/holdem/solver/solved_line.hpp"

namespace explorer::holdem {

// A solver that one thread improves while others look into it, between iterations. Each spot that
// it is given is its own or alike but for suit, and it answers in the suits of that spot.
class SharedSolver {
 public:
  // `spot` is the solver's game, as those who share it state it.
  SharedSolver(Spot spot, Solver solver)
      : spot_(std::move(spot)), solver_(std::move(solver)), accuracy_(solver_.accuracy()) {}

  const Spot& spot() const { return spot_; }
  bool serves(const Spot& spot) const { return renaming_between(spot_, spot).has_value(); }

  // Goes on from where it is. It reports each accuracy that it measures, with the figures once
  // they are at least rough.
  using Report = std::function<void(const Accuracy&, std::optional<SolvedLine>)>;
  Result<void> improve(const SolveSetup& setup, const Viewpoint& viewpoint, const Report& report,
                       std::stop_token stop);

  // The figures as they are, with no iteration.
  Result<SolvedLine> look(const SolveSetup& setup, const Viewpoint& viewpoint,
                          std::stop_token stop = {});
  Result<Position> position_at(const Spot& spot, const Steps& from_root, std::stop_token stop = {},
                               LaterPlay later = LaterPlay::solved);
  Result<void> save(const std::filesystem::path& file, std::stop_token stop = {});

 private:
  std::unique_lock<std::mutex> take_turn();
  SuitMap renaming_to(const Spot& spot) const;
  Result<SolvedLine> line_now(const SolveSetup& setup, const Viewpoint& viewpoint,
                              const std::stop_token& stop);

  const Spot spot_;
  std::mutex turnstile_;
  std::mutex mutex_;
  Solver solver_;
  Accuracy accuracy_;  // The last that was measured, in its turn or out of it.
};

}  // namespace explorer::holdem
