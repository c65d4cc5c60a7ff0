#pragma once

// A heads-up solver with no card abstraction: discounted CFR with alternating updates (Brown and
// Sandholm, "Solving Imperfect-Information Games via Discounted Regret Minimization", 2019).
// docs/solver.md gives its conventions and layout.

#include <memory>
#include <stop_token>
#include <variant>

#include "core/holdem/solver/spot.hpp"
#include "core/holdem/turn_table.hpp"

namespace explorer::holdem {

struct SolveOptions {
  static constexpr Limits kAccuracyLimits{0.001, 100};
  static constexpr Limits kMegabyteLimits{1, 1e6};

  double accuracy = 0.5;  // The exploitability to reach, in percent of the root pot.
  int most_iterations = 20'000;
  double most_megabytes = 4000;

  bool operator==(const SolveOptions&) const = default;
};

// From a true best response of each player to the other's average strategy.
struct Accuracy {
  int iterations = 0;
  double exploitability_percent = 0;
  double oop_value_low = 0;  // The game's true value lies between these.
  double oop_value_high = 0;
};

struct Solution {
  double oop_ev = 0;
  // For a line only.
  double ip_call_frequency = 0;
  std::optional<TurnTable> turns;

  // A warning if the turns are reached so seldom that the accuracy says nothing of them.
  std::optional<Message> doubt() const;
};

// A way down the tree: a move's index, or the card dealt. In a line it starts with the turn.
using Path = std::vector<std::variant<int, Card>>;

struct HandPlay {
  Combo combo;
  double reach = 0;   // How much of the hand gets here, against the range's largest weight.
  double weight = 0;  // Its share of all the pairs of hands that get here.
  double equity = 0;
  double ev = 0;  // From here on.
  std::vector<double> strategy;
};

struct Position {
  enum class Kind : std::uint8_t { oop_acts, ip_acts, needs_card, over };
  Kind kind = Kind::over;
  std::vector<Card> board;
  double pot = 0;  // With this street's bets.
  std::vector<Move> moves;
  std::vector<double> frequencies;
  std::vector<HandPlay> hands;  // The acting player's.
};

// Why a tree past the memory limit is refused.
Message tree_too_large(double megabytes, double most_megabytes);

// Not for several threads at once; it uses all of them itself.
class Solver {
 public:
  static Result<double> megabytes_needed(const Spot& spot);
  static Result<Solver> create(const Spot& spot, const SolveOptions& options = {},
                               std::stop_token stop = {});

  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  const Spot& spot() const;

  // One iteration. Returns whether it also measured a new accuracy.
  bool step(std::stop_token stop = {});
  // The accuracy was reached, or the iterations ran out.
  bool is_done() const;
  const Accuracy& accuracy() const;
  // The accuracy now, out of turn: it changes no later result. Empty if it was stopped.
  std::optional<Accuracy> measure(std::stop_token stop = {});

  // Of the average strategy so far. These take about half an iteration, or less for one turn.
  Result<Solution> solution(std::stop_token stop = {});
  Result<Position> inspect(const Path& path);

 private:
  struct State;
  explicit Solver(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace explorer::holdem
