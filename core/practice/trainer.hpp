// Deals a drill's questions, and scores their answers.
#pragma once

#include <cstdint>

#include "core/practice/drill.hpp"
#include "core/practice/schedule.hpp"

namespace explorer::practice {

enum class Dealing : std::uint8_t {
  leaning,  // Toward what comes often and costs much, and what this player has missed.
  as_the_game,
};

struct Dealt {
  QuestionPointer question;
  double weight = 0;  // As in Answer.

  bool is_review() const { return weight == 0; }
};

// `unanswered` is a question that comes first, if the next is dealt while the player thinks.
Result<Dealt> deal(const Drill& drill, const Schedule& schedule, Dealing dealing, Random& random,
                   const Dealt* unanswered = nullptr, std::stop_token stop = {});

Answer score(const Dealt& dealt, const Choice& choice, Time time);

}  // namespace explorer::practice
