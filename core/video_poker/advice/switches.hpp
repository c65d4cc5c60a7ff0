#pragma once

#include <vector>

#include "core/video_poker/advice/hold_kind.hpp"

namespace explorer::video_poker {

// All the deals whose best hold goes from one kind to another at one strategy value.
struct Switch {
  double at = 0;
  int winner = 0;
  int loser = 0;
  double royal_chance = 0;  // What it adds. It gives up as much as these royals are worth at `at`.
  FiveCards example;
  Hold before = 0;
  Hold after = 0;
};

struct Switches {
  explicit Switches(const Analysis& analysis,
                    std::stop_token stop = {});  // Stopped, it lacks some.

  HoldKinds kinds;
  std::vector<Switch> all;  // By threshold.
};

}  // namespace explorer::video_poker
