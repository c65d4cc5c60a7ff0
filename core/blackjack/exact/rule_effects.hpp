#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "core/blackjack/setup.hpp"

namespace explorer::blackjack {

struct RuleEffect {
  std::string value;
  double change = 0;  // In overall EV.
};

// What each other usual value of one setting would do, all else kept. Values under which the shoe
// could run out are left out.
std::vector<RuleEffect> rule_effects(const Setup& setup, double overall_ev, Setting setting,
                                     std::stop_token stop = {});

}  // namespace explorer::blackjack
