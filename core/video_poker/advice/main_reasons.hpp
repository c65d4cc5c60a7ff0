#pragma once

#include <map>
#include <vector>

#include "core/video_poker/advice/reasons.hpp"

namespace explorer::video_poker {

// For each of these rising strategy values, the overtake that adds the most royals since the value
// before it, or since 0. A value at which nothing has changed is left out.
std::map<double, Overtake> main_reasons(const Reasons& reasons, const std::vector<double>& values);

// The few of those that add the most royals, each kind once, to label a chart with.
std::vector<Overtake> biggest_reasons(const std::map<double, Overtake>& reasons, std::size_t most);

}  // namespace explorer::video_poker
