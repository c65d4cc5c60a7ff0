#include "core/blackjack/simulation/simulation.hpp"

#include <tbb/parallel_for_each.h>

#include <utility>

#include "core/common/assert.hpp"

namespace explorer::blackjack {
namespace {

// A deeper penetration costs more rounds, so a sample of the shoes stands for them all.
constexpr int kShufflesForEachDeepOne = 4;

// The table's own, two steps shallower and one deeper: half a deck each in a shoe of six.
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

Simulation::Simulation(const CountedTable& table, const SimulatedPlayer& player, std::uint64_t seed)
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
    const bool is_deep = batch.shoes / kShoesAtOnce % kShufflesForEachDeepOne == 0;
    ShoesToPlay which{.end = static_cast<int>(batch.shoes % kShoesAtOnce),
                      .penetration = is_deep ? seat_.penetrations.back() : seat_.penetration};
    while (batch.rounds < rounds && which.end < kShoesAtOnce) {
      const auto surely_needed = std::clamp<std::int64_t>((rounds - batch.rounds) / most_in_a_shoe,
                                                          1, kShoesAtOnce - which.end);
      which.first = std::exchange(which.end, which.end + static_cast<int>(surely_needed));
      batch.rounds += play_shoes(seat_, shoes, which, endings);
      batch.shoes += surely_needed;
      batch.deep_shoes += is_deep ? surely_needed : 0;
    }
    if (which.end == kShoesAtOnce) batch.shuffler = shuffler;
  }
  endings.move_into(batch.by_depth, seat_.rules.blackjack_pays);
}

Tallies Simulation::tallies() const {
  Tallies tallies{table_};
  tallies.depths.reserve(seat_.penetrations.size());
  std::vector<CountTallies> sums(batches_.size());
  CountRange met;
  for (std::size_t depth = 0; depth < seat_.penetrations.size(); ++depth) {
    for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
      const Batch& played = batches_[batch];
      const double times =
          seat_.penetrations[depth] > seat_.penetration && played.deep_shoes > 0
              ? static_cast<double>(played.shoes) / static_cast<double>(played.deep_shoes)
              : 1;
      for (int count = kAllCounts.lowest; count <= kAllCounts.highest; ++count) {
        const Tally& tally = played.by_depth[depth][count - kAllCounts.lowest];
        sums[batch][count - kAllCounts.lowest] +=
            {times * tally.rounds, times * tally.win, times * tally.squares};
        if (tally.rounds > 0) met = {std::min(met.lowest, count), std::max(met.highest, count)};
      }
    }
    tallies.depths.push_back({seat_.penetrations[depth], sums, met});
  }
  return tallies;
}

}  // namespace explorer::blackjack
