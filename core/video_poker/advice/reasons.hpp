#pragma once

// Why the curve bends: which kinds of hold overtake which as the strategy value rises.

#include <vector>

#include "core/video_poker/advice/switches.hpp"

namespace explorer::video_poker {

// All the deals in a stretch in which one kind of hold overtakes another.
struct Overtake {
  Message text;  // "3 to a royal > two pair"
  double first_threshold = 0;
  double last_threshold = 0;
  double threshold = 0;  // Of its largest single step, which the example makes.
  double royal_chance_added = 0;
  double cost = 0;  // In return, at the royal asked for. Below zero it is a gain.
  FiveCards example;
  Hold example_before = 0;
  Hold example_after = 0;
};

class Reasons {
 public:
  explicit Reasons(const Switches& switches);

  // For strategy values above `low` up to `high`, those that add the most royals first.
  std::vector<Overtake> between(double low, double high, double royal) const;

 private:
  struct Named {
    Switch step;
    int text;
  };

  int bet_;
  std::vector<Message> texts_;
  std::vector<Named> steps_;  // By threshold.
};

}  // namespace explorer::video_poker
