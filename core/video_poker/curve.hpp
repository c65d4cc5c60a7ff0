#pragma once

#include <optional>
#include <utility>
#include <vector>

namespace explorer::video_poker {

inline constexpr double kMostStrategyRoyal = 1e18;

// One strategy: the best holds for every strategy value from `from` up to the next step's.
struct Step {
  double from = 0;
  double royal_chance = 0;
  double other_return = 0;  // From all other lines, per unit bet.

  // Empty if the strategy never draws to a royal.
  std::optional<double> royal_every() const {
    return royal_chance > 0 ? std::optional(1 / royal_chance) : std::nullopt;
  }
};

// Royal frequency against return, over all strategy values. It does not depend on what the royal
// really pays, so every query is a look-up.
class Curve {
 public:
  Curve(std::vector<Step> steps, int bet) : steps_(std::move(steps)), bet_(bet) {}

  const std::vector<Step>& steps() const { return steps_; }  // The first is from 0.
  const Step& at(double strategy_royal) const;

  double expected_return(const Step& step, double royal) const {
    return step.other_return + step.royal_chance * royal / bet_;
  }
  double best_return(double royal) const { return expected_return(at(royal), royal); }
  // The return given up against the best strategy for this royal.
  double cost(const Step& step, double royal) const;

  // The least royal at which best play returns the bet; 0 if it does with no royal at all.
  double break_even_royal() const { return royal_for_return(1); }
  double royal_for_return(double wanted) const;

  // The step with the most royals among those that cost at most this.
  const Step& most_royals_within(double most_cost, double royal) const;
  // The cheapest step with a royal at least this often, if there is one.
  const Step* cheapest_reaching(double royal_every, double royal) const;

  // A strategy value with few digits that selects the step.
  double round_value(const Step& step) const;

 private:
  std::vector<Step> steps_;
  int bet_;
};

}  // namespace explorer::video_poker
