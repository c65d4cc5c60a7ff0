#include "core/practice/drill.hpp"

#include <algorithm>
#include <cmath>

namespace explorer::practice {
namespace {

bool reaches(double value, double wanted) {
  return value > wanted || is_equal_value(value, wanted);
}

}  // namespace

bool is_equal_value(double one, double other) {
  constexpr double kRounding = 1e-11;
  return std::abs(one - other) <= kRounding * std::max(1.0, std::abs(other));
}

double Question::best_value() const {
  return std::ranges::max_element(choices, {}, &Choice::value)->value;
}

bool Question::is_best(const Choice& choice) const { return reaches(choice.value, best_value()); }

const Choice& Question::right_choice() const {
  return *std::ranges::max_element(
      choices, {}, [](const Choice& choice) { return std::pair(choice.is_right, choice.value); });
}

double Question::cost(const Choice& choice) const {
  return is_best(choice) || (choice.is_right && !is_exact) ? 0 : best_value() - choice.value;
}

double Question::stake() const {
  double least = 0;
  for (const Choice& choice : choices) {
    const double lost = choice.is_right ? 0 : cost(choice);
    if (lost > 0 && (least == 0 || lost < least)) least = lost;
  }
  return least;
}

void Question::accept_from(double value) {
  for (Choice& choice : choices) choice.is_right = choice.is_right || reaches(choice.value, value);
}

void Question::accept_equals(double value) {
  for (Choice& choice : choices)
    choice.is_right = choice.is_right || is_equal_value(choice.value, value);
}

std::size_t pick_by_weight(const std::vector<double>& weights, Random& random) {
  return std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random);
}

}  // namespace explorer::practice
