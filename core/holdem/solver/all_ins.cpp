#include "core/holdem/solver/all_ins.hpp"

#include "core/holdem/solver/plan.hpp"

namespace explorer::holdem {
namespace {

// A tier of 0 is a hand that the river blocks.
void add_river(std::uint8_t* losses, std::span<const std::int16_t> tiers, std::int16_t opponents) {
  for (std::size_t hand = 0; hand < tiers.size(); ++hand) {
    const int loss = int{tiers[hand] < opponents} + int{tiers[hand] <= opponents};
    losses[hand] = static_cast<std::uint8_t>(losses[hand] + (tiers[hand] != 0 ? loss : 0));
  }
}

}  // namespace

PerPlayer<Losses> count_losses(const Matchup& turn) {
  const auto& [oop, ip] = turn.hands.items;
  const std::size_t oop_length = padded(oop.size());
  const std::size_t ip_length = padded(ip.size());
  PerPlayer<Losses> losses{{Losses(ip.size() * oop_length), Losses(oop.size() * ip_length)}};
  std::vector<std::int16_t> tiers(oop_length);
  ShowdownSorter sorter(turn);
  for (int river = 0; river < kDeckSize; ++river) {
    if (turn.board.contains(Card(river))) continue;
    sorter.sort(turn.board | Card(river));
    std::ranges::fill(tiers, 0);
    for (const auto [hand, tier] : sorter.order(kOop))
      tiers[hand] = static_cast<std::int16_t>(tier);
    for (const auto [hand, tier] : sorter.order(kIp))
      add_river(losses[kOop].data() + hand * oop_length, tiers, static_cast<std::int16_t>(tier));
  }
  for (std::size_t first = 0; first < oop.size(); ++first) {
    for (std::size_t second = 0; second < ip.size(); ++second) {
      std::uint8_t& oops = losses[kOop][second * oop_length + first];
      if (oop[first].set().overlaps(ip[second].set())) {
        oops = 0;
      } else {
        losses[kIp][first * ip_length + second] = static_cast<std::uint8_t>(2 * kRiversLeft - oops);
      }
    }
  }
  return losses;
}

}  // namespace explorer::holdem
