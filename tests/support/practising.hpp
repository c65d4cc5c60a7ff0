#pragma once

#include <functional>

#include "core/practice/summary.hpp"
#include "core/practice/trainer.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test {

using Pupil = std::function<practice::Choice(const practice::Question&)>;

inline constexpr std::array kDealings{practice::Dealing::as_the_game, practice::Dealing::leaning};

inline practice::Choice best_choice(const practice::Question& question) {
  return *std::ranges::max_element(question.choices, {}, &practice::Choice::value);
}

inline practice::Choice choice_named(const practice::Question& question, const std::string& text) {
  return question.choices.at(std::ranges::find(question.choices, text, &practice::Choice::text) -
                             question.choices.begin());
}

inline std::vector<practice::Answer> practise(const practice::Drill& drill,
                                              practice::Dealing dealing, int questions,
                                              const Pupil& pupil, int seed = 20'261'230) {
  practice::Random random(seed);
  practice::Schedule schedule;
  std::vector<practice::Answer> answers;
  while (std::ssize(answers) < questions) {
    const practice::Dealt dealt = good(deal(drill, schedule, dealing, random));
    schedule.note(answers.emplace_back(score(dealt, pupil(*dealt.question), {})));
  }
  return answers;
}

inline void expect_no_loss(const practice::Drill& drill, int questions,
                           const Pupil& pupil = best_choice) {
  for (const practice::Dealing dealing : kDealings) {
    const practice::Summary summary = summarize(practise(drill, dealing, questions, pupil));
    EXPECT_EQ(summary.right, questions);
    EXPECT_EQ(summary.loss->value, 0);
    EXPECT_GT(summary.loss->high, 0);
    EXPECT_TRUE(summary.leaks.empty());
  }
}

// Under both kinds of dealing, the interval holds the exact loss, and is within a factor of 2 wide.
inline void expect_leak(const practice::Drill& drill, int questions, const Pupil& pupil,
                        const std::string& leak, double exact) {
  for (const practice::Dealing dealing : kDealings) {
    SCOPED_TRACE(dealing == practice::Dealing::leaning ? "leaning" : "as the game");
    const practice::Summary summary = summarize(practise(drill, dealing, questions, pupil));
    ASSERT_FALSE(summary.leaks.empty());
    EXPECT_THAT(summary.leaks[0].example.topic + " > " + summary.leaks[0].example.kind,
                HasSubstr(leak));
    EXPECT_LT(summary.loss->low, exact);
    EXPECT_GT(summary.loss->high, exact);
    EXPECT_LT(summary.loss->high, 2 * summary.loss->low);
  }
}

// The mean over many samples of frequency times exposure times `figure`: its sum over a round.
inline double sum_over_a_round(const practice::Drill& drill, int samples,
                               const std::function<double(const practice::Question&)>& figure) {
  practice::Random random(7);
  double sum = 0;
  for (int sample = 0; sample < samples; ++sample) {
    for (const auto& [question, frequency, exposure] : good(drill.sample(random, {})))
      sum += frequency * exposure * figure(*question);
  }
  return sum / samples;
}

}  // namespace explorer::test
