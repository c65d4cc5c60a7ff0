#pragma once

#include "core/video_poker/analysis.hpp"

namespace explorer::video_poker {

// Warnings of what is usually a typing slip: a line that can never pay or pays less than a lower
// one, or a payout far over 100%.
std::vector<Message> likely_slips(const Analysis& analysis);

}  // namespace explorer::video_poker
