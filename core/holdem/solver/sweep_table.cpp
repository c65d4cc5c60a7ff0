#include "core/holdem/solver/sweep_table.hpp"

#include "core/holdem/solver/plan.hpp"

namespace explorer::holdem {
namespace {

using Order = std::span<const ShowdownSorter::Entry>;  // Weakest first.

Slot nth_slot(std::size_t index) { return static_cast<Slot>(index * kBlock / 2); }
Slot slot_of_hand(int hand) { return nth_slot(1 + hand); }

class TableWriter {
 public:
  TableWriter(const Matchup& matchup, Player player, SweepTable& table)
      : mine_(matchup.hands[player]),
        theirs_(matchup.hands[opponent_of(player)]),
        twins_(matchup.twins[player]),
        table_(table),
        next_slot_(1 + padded(theirs_.size())) {}

  void write(Order mine, Order theirs) && {
    table_.addends.reserve(theirs.size());
    table_.readings.resize(padded(mine_.size()));
    for (Order left = mine; !left.empty();) {
      const int tier = left.back().tier;
      const auto ties = std::ranges::lower_bound(left, tier, {}, &ShowdownSorter::Entry::tier);
      add_down_to(tier + 1, theirs);
      for (const auto entry : Order(ties, left.end()))
        table_.readings[entry.hand].stronger = sums_for(mine_[entry.hand]);
      add_down_to(tier, theirs);
      for (const auto entry : Order(ties, left.end()))
        table_.readings[entry.hand].no_weaker = sums_for(mine_[entry.hand]);
      left = Order(left.begin(), ties);
    }
    add_down_to(0, theirs);
    for (SweepTable::Reading& reading : table_.readings) reading.blocked = {total_};
    for (const auto entry : mine) {
      const auto [all, high, low] = sums_for(mine_[entry.hand]);
      table_.readings[entry.hand].blocked = {high, low};
      if (twins_[entry.hand] >= 0)
        table_.readings[entry.hand].twin = slot_of_hand(twins_[entry.hand]);
    }
  }

 private:
  std::array<Slot, 3> sums_for(Combo hand) const {
    return {total_, by_card_[hand.high().index()], by_card_[hand.low().index()]};
  }

  void add_down_to(int tier, Order& theirs) {
    for (; !theirs.empty() && theirs.back().tier >= tier;
         theirs = theirs.first(theirs.size() - 1)) {
      const Combo hand = theirs_[theirs.back().hand];
      Slot& high = by_card_[hand.high().index()];
      Slot& low = by_card_[hand.low().index()];
      table_.addends.push_back({slot_of_hand(theirs.back().hand), {high, low}});
      for (Slot* sum : {&total_, &high, &low}) *sum = nth_slot(next_slot_++);
    }
  }

  const std::vector<Combo>& mine_;
  const std::vector<Combo>& theirs_;
  const std::vector<int>& twins_;
  SweepTable& table_;
  std::size_t next_slot_;
  Slot total_{};
  std::array<Slot, kDeckSize> by_card_{};
};

std::vector<ShowdownSorter::Entry> all_equal(std::size_t count) {
  std::vector<ShowdownSorter::Entry> order(count);
  for (std::size_t hand = 0; hand < count; ++hand)
    order[hand] = {static_cast<std::uint16_t>(hand), 1};
  return order;
}

}  // namespace

SweepTable::SweepTable(const Matchup& matchup, Player player) {
  TableWriter(matchup, player, *this)
      .write(all_equal(matchup.hands[player].size()),
             all_equal(matchup.hands[opponent_of(player)].size()));
}

SweepTable::SweepTable(const Matchup& matchup, Player player, const ShowdownSorter& sorter) {
  TableWriter(matchup, player, *this)
      .write(sorter.order(player), sorter.order(opponent_of(player)));
}

std::size_t SweepTable::bytes(const Matchup& matchup, Player player) {
  return matchup.hands[opponent_of(player)].size() * sizeof(Addend) +
         padded(matchup.hands[player].size()) * sizeof(Reading);
}

// A slot for each hand, and three sums.
std::size_t SweepTable::scratch_floats(std::size_t most_hands) {
  return (1 + 4 * padded(most_hands)) * kBlock;
}

}  // namespace explorer::holdem
