#pragma once

#include <chrono>
#include <string>

namespace explorer::practice {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

// One answer as the history keeps it: all that the schedule and the summary need, with no game.
struct Answer {
  Time time;
  std::string question;
  std::string topic;
  std::string answer;
  std::string kind;  // Of the answer.
  bool is_right = false;
  double cost = 0;
  double stake = 0;  // Of the question.
  // How often the game asks it in a round, over the chance that it was dealt. It is 0 for a missed
  // question that was brought back, which says nothing of the game's other hands.
  double weight = 0;

  bool is_review() const { return weight == 0; }
  bool operator==(const Answer&) const = default;
};

std::string to_string(Time time);  // "2026-12-30T10:25:29Z"

}  // namespace explorer::practice
