#pragma once

#include "core/video_poker/advice/hold_kind.hpp"

namespace explorer::video_poker {

struct HoldName {
  Message shorthand;  // "4 ST inside"
  Message words;      // "4 to a straight, inside"
};

// Kinds share a name unless players would tell them apart by more than their ranks.
HoldName short_name(const HoldKinds& kinds, const HoldKind& kind);

}  // namespace explorer::video_poker
