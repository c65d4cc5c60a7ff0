#pragma once

// The hot loop of video poker: the envelopes of deals, without valuing each deal's 32 holds.
//
// A hold's base is what it would be if no hand were a flush, which the ranks alone decide, plus
// what flushes add, which only the dealt cards of the flush's suit decide. So each part of the
// ranks that can be one suit is valued once, and a deal only takes the best of its four parts.
// Groups with the same suitings take the same steps, one in each vector lane.

#include "core/video_poker/exact/gain_pool.hpp"
#include "core/video_poker/exact/hold_values.hpp"

namespace explorer::video_poker {

// The groups have the same suitings, and doubles must hold the bases exactly. Returns the sum of
// the deals' highest bases.
double pool_group_gains(const HoldValues& values, std::span<const DealGroup* const> groups,
                        GainPool& pool);

}  // namespace explorer::video_poker
