#include "core/practice/schedule.hpp"

#include <algorithm>

namespace explorer::practice {

Schedule::Schedule(std::span<const Answer> answers) {
  for (const Answer& answer : answers) note(answer);
}

void Schedule::note(const Answer& answer) {
  const int now = answered_++;
  was_last_a_review_ = answer.is_review();
  Record& record = records_[answer.topic];
  if (!answer.is_right) {
    record = {.was_missed = true};
    misses_[answer.question] = {0, now + kIntervals.front()};
    return;
  }

  ++record.streak;
  const auto found = misses_.find(answer.question);
  // A hand that comes early by chance has not been remembered for its interval.
  if (found == misses_.end() || now < found->second.due_at) return;
  if (Miss& miss = found->second; ++miss.step < kIntervals.size()) {
    miss.due_at = now + kIntervals[miss.step];
  } else {
    misses_.erase(found);
  }
}

std::vector<std::string> Schedule::due(int later) const {
  std::vector<std::string> questions;
  for (const auto& [question, miss] : misses_) {
    if (miss.due_at <= answered_ + later) questions.push_back(question);
  }
  std::ranges::stable_sort(questions, std::greater(),
                           [this](const std::string& each) { return misses_.at(each).due_at; });
  return questions;
}

double Schedule::attention(const std::string& topic) const {
  constexpr double kAfterAMiss = 4;
  constexpr int kLongestStreak = 7;
  const auto found = records_.find(topic);
  if (found == records_.end()) return 1;
  const auto [was_missed, streak] = found->second;
  return (was_missed ? kAfterAMiss : 1) / (1 + std::min(streak, kLongestStreak));
}

}  // namespace explorer::practice
