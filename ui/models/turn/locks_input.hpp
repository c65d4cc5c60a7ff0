#pragma once

#include <map>
#include <set>

#include "core/holdem/solver/spot.hpp"
#include "ui/models/input.hpp"

namespace explorer::ui {

using LocksByBoard = std::map<std::vector<Card>, std::vector<holdem::Lock>>;

// A lock holds on the board that it was made on, so that another flop is solved as it is, and the
// first gets its locks back.
class LocksInput : public ValueInput<LocksByBoard> {
 public:
  explicit LocksInput(Inputs& owner);

  std::vector<holdem::Lock> on(const std::vector<Card>& board) const;
  std::size_t count_elsewhere(const std::vector<Card>& board) const;

  // In place of one of the same hands at the same decision.
  void add(const std::vector<Card>& board, const holdem::Lock& lock);
  void remove(const std::vector<Card>& board, const std::set<std::size_t>& places);
  void clear(const std::vector<Card>& board) { set(with(board, {})); }
  void clear_elsewhere(const std::vector<Card>& board);

  LocksByBoard with(const std::vector<Card>& board, std::vector<holdem::Lock> locks) const;
};

}  // namespace explorer::ui
