// SCORE rises with mean² / (mean square), and a ramp that makes that highest bets each count's edge
// over its mean square, times some scale, rounded into the spread. So only the scale is sought.

#include <cmath>

#include "core/blackjack/betting/outlook.hpp"

namespace explorer::blackjack {
namespace {

// Neighbouring counts that share a bet. Its figures are for one unit, weighted by frequency.
struct Block {
  int first_count = 0;
  double win = 0;
  double squares = 0;
  int bet = 1;

  double worth() const { return win / squares; }
};

// Counts are pooled until each block is worth more than the last, which also tames the noise of
// the rare ones.
std::vector<Block> rising_blocks(std::span<const CountRow> rows, std::optional<int> sit_out_below) {
  std::vector<Block> blocks;
  for (const CountRow& row : rows) {
    if (!row.edge || row.count < sit_out_below) continue;
    const double edge = row.edge->value;
    Block block{row.count, row.frequency.value * edge,
                row.frequency.value * (edge * edge + row.sd->value * row.sd->value)};
    if (block.squares == 0) continue;
    for (; !blocks.empty() && blocks.back().worth() >= block.worth(); blocks.pop_back()) {
      const Block& last = blocks.back();
      block = {last.first_count, last.win + block.win, last.squares + block.squares};
    }
    blocks.push_back(block);
  }
  return blocks;
}

double merit(const std::vector<Block>& blocks) {
  double win = 0;
  double squares = 0;
  for (const Block& block : blocks) {
    win += block.bet * block.win;
    squares += block.bet * block.bet * block.squares;
  }
  return win > 0 ? win * win / squares : 0;
}

}  // namespace

std::optional<Ramp> best_ramp(std::span<const CountRow> rows, int spread,
                              std::optional<int> sit_out_below) {
  std::vector<Block> blocks = rising_blocks(rows, sit_out_below);
  std::vector<Block> best = blocks;
  // As the scale grows, one bet after another goes up by a unit.
  const auto next_scale = [&](const Block& block) {
    return block.win > 0 && block.bet < spread ? (block.bet + 0.5) / block.worth() : HUGE_VAL;
  };
  while (true) {
    const auto next = std::ranges::min_element(blocks, {}, next_scale);
    if (next == blocks.end() || std::isinf(next_scale(*next))) break;
    ++next->bet;
    if (merit(blocks) > merit(best)) best = blocks;
  }
  if (merit(best) == 0) return std::nullopt;
  Ramp ramp(best.front().bet);
  for (const Block& block : best) ramp = ramp.with_step(block.first_count, block.bet);
  return ramp.sitting_out_below(sit_out_below);
}

}  // namespace explorer::blackjack
