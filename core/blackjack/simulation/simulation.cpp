#include "core/blackjack/simulation/simulation.hpp"

#include <tbb/parallel_for_each.h>

#include "core/common/assert.hpp"

namespace explorer::blackjack {
namespace {

// The table's own, two steps shallower and one deeper: half a deck each in a shoe of six. Only the
// deeper one costs more rounds.
std::vector<int> compared_penetrations(const CountedTable& table) {
  const int step = std::min(table.setup.shoe.size() / 12, table.penetration / 4);
  std::vector<int> all;
  for (int steps = -2; steps <= 1; ++steps) {
    const int cards =
        std::min(table.penetration + steps * step, deepest_penetration(table.setup.shoe));
    if (all.empty() || cards > all.back()) all.push_back(cards);
  }
  return all;
}

}  // namespace

Result<void> Simulation::check(const CountedTable& table) {
  constexpr int kFewestCards = 13;
  constexpr int kMostCards = 1000;
  const int size = table.setup.shoe.size();
  if (size < kFewestCards || size > kMostCards) {
    return fail("shoe",
                Message("simulated-shoe", "A simulated shoe holds %1 to %2 cards, and this has %3.")
                    .with(kFewestCards, kMostCards, size));
  }
  const auto [lowest, highest] = Counter(table.tags).usual_counts(size);
  if (lowest >= kAllCounts.lowest && highest <= kAllCounts.highest) return {};
  return fail("count", Message("large-tags",
                               "These tags give counts from %1 to %2, and a simulation keeps them "
                               "within %3 of zero. Divide the tags.")
                           .with(lowest, highest, kMostCount));
}

Simulation::Simulation(const CountedTable& table, const Player& player, std::uint64_t seed)
    : table_(table), seat_(table, player, compared_penetrations(table)) {
  EXPLORER_ASSERT(check(table));
  batches_.reserve(Tallies::kBatches);
  for (int stream = 0; stream < Tallies::kBatches; ++stream)
    batches_.push_back({{seed, stream}, std::vector<CountTallies>(seat_.penetrations.size())});
}

void Simulation::play_to(std::int64_t rounds, std::stop_token stop) {
  const std::int64_t each = (rounds + Tallies::kBatches - 1) / Tallies::kBatches;
  tbb::parallel_for_each(batches_, [&](Batch& batch) { play_batch(batch, each, stop); });
}

// The shuffler moves on only once all its shoes are played, so that the next call can deal the
// rest of them again.
void Simulation::play_batch(Batch& batch, std::int64_t rounds, std::stop_token stop) const {
  ShuffledShoes shoes(seat_.most_dealt);
  Endings endings(seat_.penetrations.size());
  const int most_in_a_shoe = seat_.penetration / 4 + 1;  // A round takes four cards at least.
  while (batch.rounds < rounds && !stop.stop_requested()) {
    Shuffler shuffler = batch.shuffler;
    shuffler.shuffle(seat_.shoe, shoes);
    while (batch.rounds < rounds && batch.next_shoe < kShoesAtOnce) {
      const auto surely_needed = static_cast<int>(std::clamp<std::int64_t>(
          (rounds - batch.rounds) / most_in_a_shoe, 1, kShoesAtOnce - batch.next_shoe));
      batch.rounds +=
          play_shoes(seat_, shoes, batch.next_shoe, batch.next_shoe + surely_needed, endings);
      batch.next_shoe += surely_needed;
    }
    if (batch.next_shoe < kShoesAtOnce) break;
    batch.next_shoe = 0;
    batch.shuffler = shuffler;
  }
  endings.move_into(batch.by_depth, seat_.rules.blackjack_pays);
}

Tallies Simulation::tallies() const {
  Tallies tallies{table_};
  tallies.depths.reserve(seat_.penetrations.size());
  std::vector<CountTallies> sums(batches_.size());
  for (std::size_t depth = 0; depth < seat_.penetrations.size(); ++depth) {
    for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
      for (std::size_t count = 0; count < sums[batch].size(); ++count)
        sums[batch][count] += batches_[batch].by_depth[depth][count];
    }
    tallies.depths.push_back({seat_.penetrations[depth], sums});
  }
  return tallies;
}

}  // namespace explorer::blackjack
