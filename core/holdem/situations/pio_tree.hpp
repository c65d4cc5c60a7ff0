#pragma once

#include "core/holdem/situations/situation.hpp"

// PioSOLVER's tree configurations: lines of the form "#Key#Value".

namespace explorer::holdem {

struct PioTree {
  Situation situation;      // With a free flop, and with no name or seats.
  std::vector<Card> board;  // Empty if it gives none.
  // Whatever in it was not used, and where our game differs from its.
  std::vector<Message> notes;
};

// Whether the text describes a tree, sound or not, and not only two ranges.
bool is_pio_tree(std::string_view text);

// The ranges, pot, stack, board and rake must be readable. The text is UTF-8.
Result<PioTree> read_pio_tree(std::string_view text);

}  // namespace explorer::holdem
