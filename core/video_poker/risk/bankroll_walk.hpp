#pragma once

// A bankroll's exact distribution after many hands, when play stops once a bet cannot be paid.
//
// Hands are taken in blocks. Only a bankroll near zero can go broke within a block, so only that
// part is followed hand by hand, to learn how much stops when and where. The block is then one
// convolution by Fourier transform, less what the stopped players would have gone on to do.

#include <stop_token>
#include <vector>

#include "core/video_poker/risk/walk.hpp"

namespace explorer::video_poker {

// The chance of each final bankroll. Those below the bet are broke.
Result<std::vector<double>> final_bankrolls(const Walk& walk, std::stop_token stop);

}  // namespace explorer::video_poker
