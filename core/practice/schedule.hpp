#pragma once

#include <array>
#include <map>
#include <span>
#include <vector>

#include "core/practice/answer.hpp"

namespace explorer::practice {

// What a player has missed, and when it is to come back. It follows from the answers alone, so it
// is never stored.
class Schedule {
 public:
  // In questions. A right answer moves on to the next, and a miss starts again.
  static constexpr std::array kIntervals{3, 8, 20, 50, 120};

  explicit Schedule(std::span<const Answer> answers = {});
  void note(const Answer& answer);

  // The missed questions whose time has come, once this many more are answered. The last to fall
  // due is first, so that a backlog does not delay today's misses.
  std::vector<std::string> due(int later) const;
  // Above 1 for a topic that was missed lately, and below for one that is known.
  double attention(const std::string& topic) const;
  bool was_last_a_review() const { return was_last_a_review_; }

 private:
  struct Miss {
    std::size_t step = 0;
    int due_at = 0;
  };
  struct Record {
    bool was_missed = false;
    int streak = 0;  // Of right answers.
  };

  int answered_ = 0;
  bool was_last_a_review_ = false;
  std::map<std::string, Miss> misses_;     // By question.
  std::map<std::string, Record> records_;  // By topic.
};

}  // namespace explorer::practice
