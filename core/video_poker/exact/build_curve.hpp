#pragma once

#include "core/video_poker/curve.hpp"
#include "core/video_poker/exact/hold_values.hpp"

namespace explorer::video_poker {

// Merges the envelopes of all deals.
Curve build_curve(const HoldValues& values, int bet);

}  // namespace explorer::video_poker
