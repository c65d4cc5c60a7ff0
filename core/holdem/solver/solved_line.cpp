#include "core/holdem/solver/solved_line.hpp"

#include <algorithm>
#include <functional>
#include <variant>
#include <vector>

#include "core/holdem/turns/board.hpp"

namespace explorer::holdem {
namespace {

Combo renamed_combo(Combo combo, const SuitMap& renaming) {
  return {renaming(combo.high()), renaming(combo.low())};
}

Range renamed_range(const Range& range, const SuitMap& renaming) {
  Range other;
  for (const Combo combo : Combo::all())
    other.set(renamed_combo(combo, renaming), range.weight(combo));
  return other;
}

std::vector<Card> renamed_board(std::vector<Card> board, const SuitMap& renaming) {
  std::ranges::transform(board, board.begin(), renaming);
  return sorted_board(std::move(board));
}

Spot renamed_spot(Spot spot, const SuitMap& renaming) {
  spot.board = renamed_board(spot.board, renaming);
  spot.oop = renamed_range(spot.oop, renaming);
  spot.ip = renamed_range(spot.ip, renaming);
  for (Lock& lock : spot.locks) {
    lock.path = renamed(lock.path, renaming);
    lock.hands = renamed_range(lock.hands, renaming);
  }
  return spot;
}

}  // namespace

std::optional<SuitMap> renaming_between(const Spot& from, const Spot& to) {
  if (from == to) return SuitMap();
  for (const SuitMap& renaming : SuitMap::all()) {
    if (renamed_board(from.board, renaming) == to.board && renamed_spot(from, renaming) == to)
      return renaming;
  }
  return std::nullopt;
}

SolvedLine renamed(SolvedLine line, const SuitMap& renaming) {
  line.setup.spot = renamed_spot(line.setup.spot, renaming);
  if (!line.solution.turns) return line;
  TurnTable& table = *line.solution.turns;
  const std::vector<Card>& board = line.setup.spot.board;
  table.flop = {board[0], board[1], board[2]};
  for (TurnRow& row : table.rows) row.card = renaming(row.card);
  std::ranges::sort(table.rows, std::greater(), &TurnRow::card);
  return line;
}

Steps renamed(Steps path, const SuitMap& renaming) {
  for (auto& step : path) {
    if (Card* card = std::get_if<Card>(&step)) *card = renaming(*card);
  }
  return path;
}

Position renamed(Position position, const SuitMap& renaming) {
  position.board = renamed_board(position.board, renaming);
  for (std::vector<HandPlay>* hands : {&position.hands, &position.waiting_hands}) {
    for (HandPlay& play : *hands) play.combo = renamed_combo(play.combo, renaming);
    std::ranges::sort(*hands, {}, [](const HandPlay& play) { return play.combo.index(); });
  }
  for (Played& played : position.history) {
    if (Card* card = std::get_if<Card>(&played.what)) *card = renaming(*card);
  }
  return position;
}

void RecentLines::add(const SolvedLine& line) {
  lines_.push_front(line);
  if (lines_.size() > kMostKept) lines_.pop_back();
}

std::optional<SolvedLine> RecentLines::find(const SolveSetup& setup,
                                            const Viewpoint& viewpoint) const {
  for (const SolvedLine& line : lines_) {
    if (line.accuracy.exploitability_percent > setup.options.accuracy ||
        line.viewpoint != viewpoint)
      continue;
    if (const auto renaming = renaming_between(line.setup.spot, setup.spot)) {
      SolvedLine found = renamed(line, *renaming);
      found.setup.options = setup.options;
      return found;
    }
  }
  return std::nullopt;
}

}  // namespace explorer::holdem
