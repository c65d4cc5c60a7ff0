#pragma once

// A heads-up solver with no card abstraction: discounted CFR with alternating updates (Brown and
// Sandholm, "Solving Imperfect-Information Games via Discounted Regret Minimization", 2019).
// docs/solver.md gives its conventions and layout.

#include <cmath>
#include <filesystem>
#include <memory>
#include <stop_token>
#include <variant>

#include "core/holdem/player.hpp"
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
  double oop_value_low = 0;   // The game's true value lies between these. With rake, it has no one
  double oop_value_high = 0;  // value, and they are infinite.

  bool has_bounds() const { return std::isfinite(oop_value_low); }
};

// Which 49 turns a solve of a flop measures, and for whom.
struct Viewpoint {
  // Through a free flop, such as x,b33; the call may be left out. A forced line follows itself.
  Actions followed;
  std::optional<Player> player;  // Else the flop's last bettor, or OOP if nobody bets.

  bool operator==(const Viewpoint&) const = default;
};

struct Solution {
  double oop_ev = 0;
  // These two are for a line only, forced or followed.
  double ip_call_frequency = 0;  // Where the line is OOP's bet and IP's call.
  std::optional<TurnTable> turns;

  double ip_ev = 0;
  double line_frequency = 0;    // How often the line reaches the turn.
  Player player = Player::oop;  // Whose figures `turns` holds.

  // A warning if the turns are reached so seldom that the accuracy says nothing of them.
  std::optional<Message> doubt() const;
};

// A way down the tree: a move's index, or the card dealt. In a forced line it starts with the turn.
using Path = std::vector<std::variant<int, Card>>;

struct HandPlay {
  Combo combo;
  double reach = 0;   // How much of the hand gets here, against the range's largest weight.
  double weight = 0;  // Its share of all the pairs of hands that get here.
  double equity = 0;
  double ev = 0;  // From here on.
  std::vector<double> strategy;
  std::vector<double> move_evs;  // Each move's, with the solved play after it. A fold's is 0.
  bool is_locked = false;
};

// A step that was taken: a player's move, or a card.
struct Played {
  struct Decision {
    Player player = Player::oop;
    Action action;
    Move move;
    bool was_forced = false;
  };
  std::variant<Decision, Card> what;
};

struct Position {
  enum class Kind : std::uint8_t { oop_acts, ip_acts, needs_card, over };
  Kind kind = Kind::over;
  std::vector<Card> board;
  double pot = 0;  // With this street's bets.
  std::vector<Move> moves;
  std::vector<double> frequencies;
  std::vector<HandPlay> hands;  // The acting player's.

  Actions actions;                      // How each of the moves is written.
  std::vector<HandPlay> waiting_hands;  // The other player's, with no strategy.
  std::vector<Played> history;          // From the root.
  double oop_stack = 0;                 // What each has left.
  double ip_stack = 0;
};

// How a player goes on after a position, in that player's EVs there.
enum class LaterPlay : std::uint8_t {
  solved,
  // Against the other's solved play. A solve hardly trains what follows a move that it shuns.
  best,
};

// Why a tree past the memory limit is refused.
Message tree_too_large(double megabytes, double most_megabytes);

// Not for several threads at once; it uses all of them itself.
class Solver {
 public:
  static Result<double> megabytes_needed(const Spot& spot);  // With the default options.
  static Result<Solver> create(const Spot& spot, const SolveOptions& options = {},
                               std::stop_token stop = {});

  // A saved solve, with the accuracy that it aimed at. The file is only read.
  static Result<Solver> open(const std::filesystem::path& file,
                             double most_megabytes = SolveOptions().most_megabytes,
                             std::stop_token stop = {});
  // Every street is kept. If it fails or is stopped, a file that was there stays as it was.
  Result<void> save(const std::filesystem::path& file, std::stop_token stop = {});

  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  const Spot& spot() const;
  const SolveOptions& options() const;
  // To solve further. What was found so far is kept, also if the options are refused.
  Result<void> aim_at(const SolveOptions& options);

  // One iteration. Returns whether it also measured a new accuracy.
  bool step(std::stop_token stop = {});
  // The accuracy was reached, or the iterations ran out.
  bool is_done() const;
  const Accuracy& accuracy() const;
  // The accuracy now, out of turn: it changes no later result. Empty if it was stopped.
  std::optional<Accuracy> measure(std::stop_token stop = {});

  // Of the average strategy so far. These take up to an iteration, or less for one turn.
  Result<Solution> solution(std::stop_token stop = {});
  Result<Solution> solution_from(const Viewpoint& viewpoint, std::stop_token stop = {});
  Result<Position> inspect(const Path& path);
  Result<Position> position_at(const Steps& from_root, std::stop_token stop = {});
  Result<Position> position_with(LaterPlay later, const Steps& from_root,
                                 std::stop_token stop = {});

 private:
  struct State;
  explicit Solver(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace explorer::holdem
