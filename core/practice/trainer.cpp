#include "core/practice/trainer.hpp"

#include <cmath>
#include <numeric>
#include <ranges>

#include "core/common/assert.hpp"
#include "core/common/try.hpp"

namespace explorer::practice {
namespace {

// What a mistake costs, times how likely it is. By cost alone, the drill would ask little else than
// whether to hit 20.
double importance(const Question& question, double base) {
  constexpr double kGrossShare = 0.25;
  const double size = question.stake() / (kGrossShare * base);
  return question.is_tricky ? 1 : size * std::exp(-size);
}

std::vector<double> shares_of(std::vector<double> weights) {
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight = sum > 0 ? weight / sum : 0;
  return weights;
}

std::vector<double> chances_in(const std::vector<Sampled>& sample, const Schedule& schedule,
                               Dealing dealing, double base) {
  // Part of a leaning deal is the game's own, so that every hand has a chance and none can weigh
  // more than five times its due.
  constexpr double kGamesShare = 0.2;
  std::vector<double> natural;
  std::vector<double> leaning;
  for (const auto& [question, frequency, exposure] : sample) {
    natural.push_back(frequency);
    leaning.push_back(frequency * exposure * importance(*question, base) *
                      schedule.attention(question->topic));
  }
  natural = shares_of(natural);
  if (dealing == Dealing::as_the_game) return natural;
  leaning = shares_of(leaning);
  for (std::size_t at = 0; at < sample.size(); ++at)
    leaning[at] = kGamesShare * natural[at] + (1 - kGamesShare) * leaning[at];
  return shares_of(leaning);
}

// Never two in a row, so that a beginner still meets new hands.
QuestionPointer review(const Drill& drill, const Schedule& schedule, const Dealt* unanswered,
                       const std::stop_token& stop) {
  constexpr int kMostTries = 50;
  if (unanswered != nullptr ? unanswered->is_review() : schedule.was_last_a_review())
    return nullptr;
  const std::vector<std::string> due = schedule.due(unanswered != nullptr ? 1 : 0);
  for (const std::string& text : due | std::views::take(kMostTries)) {
    if (unanswered != nullptr && text == unanswered->question->text) continue;
    if (QuestionPointer question = drill.recall(text, stop)) return question;
  }
  return nullptr;
}

}  // namespace

Result<Dealt> deal(const Drill& drill, const Schedule& schedule, Dealing dealing, Random& random,
                   const Dealt* unanswered, std::stop_token stop) {
  if (dealing == Dealing::leaning) {
    if (QuestionPointer missed = review(drill, schedule, unanswered, stop))
      return Dealt{std::move(missed), 0};
  }
  EXPLORER_TRY(const std::vector<Sampled> sample, drill.sample(random, stop));
  if (sample.empty())
    return fail(Message("nothing-to-ask", "There is no decision to practise here."));

  // Whatever the chances are, dividing by them keeps the mean of weight times cost as it was.
  const std::vector<double> chances = chances_in(sample, schedule, dealing, drill.subject().base);
  const std::size_t picked = pick_by_weight(chances, random);
  const auto& [question, frequency, exposure] = sample[picked];
  Dealt dealt{question, frequency * exposure / chances[picked]};
  EXPLORER_ASSERT(dealt.weight > 0 && std::isfinite(dealt.weight));
  return dealt;
}

Answer score(const Dealt& dealt, const Choice& choice, Time time) {
  const Question& question = *dealt.question;
  return {.time = time,
          .question = question.text,
          .topic = question.topic,
          .answer = choice.text,
          .kind = choice.kind,
          .is_right = choice.is_right,
          .cost = question.cost(choice),
          .stake = question.stake(),
          .weight = dealt.weight};
}

}  // namespace explorer::practice
