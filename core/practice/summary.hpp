// What a player's answers say of their play. Losses are in the drill's unit, for one round.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/practice/answer.hpp"

namespace explorer::practice {

struct Loss {
  double value = 0;
  double low = 0;  // Of its 95% interval.
  double high = 0;
};

// One kind of answer to one topic, which costs something or is wrong.
struct Leak {
  Answer example;  // The costliest.
  int times = 0;
  double loss = 0;
};

struct Summary {
  static constexpr std::size_t kLeaks = 3;
  static constexpr int kFewestToTell = 20;  // Before that, one mistake reads as a habit.

  int answers = 0;
  int right = 0;
  int fresh = 0;             // Those that were no review. The loss is from these.
  std::optional<Loss> loss;  // None if there are none.
  std::vector<Leak> leaks;   // The costliest first.

  bool is_too_early() const { return fresh < kFewestToTell; }
};

inline constexpr int kUsualRecentAnswers = 500;

// Of the last `recent` answers, or else of all.
Summary summarize(std::span<const Answer> answers, std::optional<int> recent = {});

struct ProgressPoint {
  int answers = 0;  // So far.
  Time time;
  double loss = 0;
  double share_right = 0;

  bool operator==(const ProgressPoint&) const = default;
};

struct Progress {
  int window = 0;  // Each point is of this many answers up to it, or of all that there were.
  std::vector<ProgressPoint> points;
};

Progress progress_of(std::span<const Answer> answers);

}  // namespace explorer::practice
