#pragma once

#include "core/video_poker/analysis.hpp"

namespace explorer::ui {

// A machine at its meter, and a way to play it: what every figure of the tab is of.
struct Play {
  video_poker::Analysis analysis;  // With the royal at the progressive.
  double strategy_royal = 0;

  const video_poker::Game& game() const { return analysis.game(); }
  const video_poker::Curve& curve() const { return analysis.curve(); }
  double royal() const { return game().royal(); }
  const video_poker::Step& chosen() const { return curve().at(strategy_royal); }
  const video_poker::Step& best() const { return curve().at(royal()); }
  bool is_best() const { return &chosen() == &best(); }
  double payout(const video_poker::Step& step) const {
    return curve().expected_return(step, royal());
  }

  bool operator==(const Play& other) const {
    return game() == other.game() && strategy_royal == other.strategy_royal;
  }
};

}  // namespace explorer::ui
