#pragma once

#include "core/holdem/solver/buffer.hpp"
#include "core/holdem/solver/plan.hpp"
#include "core/holdem/solver/sweep_table.hpp"

namespace explorer::holdem {

// Room for the rows of one bundle, which plan.hpp describes.
struct Scratch {
  Scratch(const StreetPlan& street, std::size_t most_hands)
      : reach{{rows(street, most_hands), rows(street, most_hands)}},
        met(rows(street, most_hands)),
        closed(rows(street, most_hands)),
        later(rows(street, most_hands)),
        slots(Buffer::of_floats(SweepTable::scratch_floats(most_hands))),
        zeros(Buffer::of_floats(padded(most_hands))) {}

  // Of one kind of row.
  static std::size_t floats(const StreetPlan& street, std::size_t most_hands) {
    return street.most_rows * padded(most_hands);
  }
  static Buffer rows(const StreetPlan& street, std::size_t most_hands) {
    return Buffer::of_floats(floats(street, most_hands));
  }
  static constexpr int kKindsOfRow = 5;

  PerPlayer<Buffer> reach;
  Buffer met;
  Buffer closed;
  Buffer later;
  Buffer slots;
  Buffer zeros;
};

}  // namespace explorer::holdem
