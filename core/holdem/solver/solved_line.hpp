#pragma once

#include <deque>
#include <optional>

#include "core/cards/suit_map.hpp"
#include "core/holdem/solver/settings.hpp"

namespace explorer::holdem {

// What a solve has found so far, with what it was a solve of.
struct SolvedLine {
  SolveSetup setup;
  Accuracy accuracy;
  Solution solution;
  bool is_done = false;
  Viewpoint viewpoint;
  std::optional<Message> why_no_turns;  // From that viewpoint. The solution is then empty.
};

// The renaming of suits that turns one spot into the other, if there is one. It changes nothing
// when the two are the same.
std::optional<SuitMap> renaming_between(const Spot& from, const Spot& to);

SolvedLine renamed(SolvedLine line, const SuitMap& renaming);
Steps renamed(Steps path, const SuitMap& renaming);
Position renamed(Position position, const SuitMap& renaming);

// The last finished solves. Each is a few dozen kilobytes, since it holds no strategy.
class RecentLines {
 public:
  static constexpr std::size_t kMostKept = 64;

  void add(const SolvedLine& line);
  // One of this spot, or of one alike but for suit, that is at least as accurate as is asked.
  std::optional<SolvedLine> find(const SolveSetup& setup, const Viewpoint& viewpoint = {}) const;

 private:
  std::deque<SolvedLine> lines_;  // Newest first.
};

}  // namespace explorer::holdem
