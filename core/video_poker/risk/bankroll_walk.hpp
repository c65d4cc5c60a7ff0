#pragma once

// A bankroll's exact distribution after many hands, when play stops once a bet cannot be paid.
//
// Hands are taken in blocks. Only a bankroll near zero can go broke within a block, so only that
// part is followed hand by hand, to learn how much stops when and where. The block is then one
// convolution by Fourier transform, less what the stopped players would have gone on to do.

#include <stop_token>
#include <vector>

#include "core/common/result.hpp"

namespace explorer::video_poker {

// All amounts are whole units.
struct Walk {
  struct Pay {
    int amount = 0;
    double chance = 0;
  };
  std::vector<Pay> pays;  // Their chances may add up to less than 1: the rest leave the walk.
  int bet = 1;
  int start = 0;
  int hands = 0;
};

// The chance of each final bankroll. Those below the bet are broke.
Result<std::vector<double>> final_bankrolls(const Walk& walk, std::stop_token stop);

}  // namespace explorer::video_poker
