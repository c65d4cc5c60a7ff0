// Sweeps over the hands, as sweep_table.hpp describes them, with a row in each lane.
#if defined(EXPLORER_SWEEP_KERNELS) == defined(HWY_TARGET_TOGGLE)
#ifdef EXPLORER_SWEEP_KERNELS
#undef EXPLORER_SWEEP_KERNELS
#else
#define EXPLORER_SWEEP_KERNELS
#endif

#include <hwy/cache_control.h>

#include "core/holdem/solver/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace explorer::holdem::HWY_NAMESPACE {

#if HWY_TARGET != HWY_SCALAR
// Transposes each 128-bit part of four vectors, and stores them `stride` apart.
template <typename D, typename V>
HWY_INLINE void store_transposed_fours(D d, V a, V b, V c, V e, float* to, std::size_t stride) {
  const hn::Repartition<std::uint64_t, D> pairs;
  const auto low_ab = hn::BitCast(pairs, hn::InterleaveLower(d, a, b));
  const auto high_ab = hn::BitCast(pairs, hn::InterleaveUpper(d, a, b));
  const auto low_ce = hn::BitCast(pairs, hn::InterleaveLower(d, c, e));
  const auto high_ce = hn::BitCast(pairs, hn::InterleaveUpper(d, c, e));
  store(hn::BitCast(d, hn::InterleaveLower(pairs, low_ab, low_ce)), to);
  store(hn::BitCast(d, hn::InterleaveUpper(pairs, low_ab, low_ce)), to + stride);
  store(hn::BitCast(d, hn::InterleaveLower(pairs, high_ab, high_ce)), to + 2 * stride);
  store(hn::BitCast(d, hn::InterleaveUpper(pairs, high_ab, high_ce)), to + 3 * stride);
}
#endif

// Transposes the square whose vectors are `vector_at(0)`, `vector_at(1)` and so on.
template <typename VectorAt>
HWY_INLINE void store_transposed(VectorAt vector_at, float* to, std::size_t stride) {
#if HWY_TARGET == HWY_SCALAR
  (void)stride;
  store(vector_at(0), to);
#else
  const Floats d;
  if constexpr (kLanes == 4) {
    store_transposed_fours(d, vector_at(0), vector_at(1), vector_at(2), vector_at(3), to, stride);
  } else {
    const auto halves = [&](int i) HWY_ATTR {
      const Vector first = vector_at(i);
      const Vector second = vector_at(i + 4);
      return std::array{hn::ConcatLowerLower(d, second, first),
                        hn::ConcatUpperUpper(d, second, first)};
    };
    const std::array parts{halves(0), halves(1), halves(2), halves(3)};
    for (const int half : {0, 1})
      store_transposed_fours(d, parts[0][half], parts[1][half], parts[2][half], parts[3][half],
                             to + 4 * half * stride, stride);
  }
#endif
}

// A sweep reads little from memory and the decisions much, so it fetches their rows meanwhile.
class Fetcher {
 public:
  // The rows are fetched in so many calls.
  Fetcher(const void* stored, StoredRows rows, std::size_t row_bytes, std::size_t calls) {
    const std::size_t lines =
        (rows.count * row_bytes / kLine + calls - 1) / std::max(calls, std::size_t{1});
    if (lines * calls * kLine > kMostFetchedBytes) return;
    next_ = static_cast<const std::byte*>(stored) + rows.first * row_bytes;
    lines_ = lines;
  }

  HWY_INLINE void fetch() {
    for (std::size_t line = 0; line < lines_; ++line, next_ += kLine) hwy::Prefetch(next_);
  }

 private:
  static constexpr std::size_t kLine = 64;

  const std::byte* next_ = nullptr;
  std::size_t lines_ = 0;
};

// Sweeps as many rows as there are lanes.
class Sweep {
 public:
  Sweep(const SweepTable& table, float* slots) : table_(table), slots_(slots) {}

  HWY_INLINE void add_up(const float* reach, std::size_t length) {
    for (std::size_t hand = 0; hand < length; hand += kLanes)
      store_transposed([&](int row) HWY_ATTR { return load(reach + row * length + hand); },
                       slots_ + (1 + hand) * kBlock, kBlock);
    Vector total = splat(0);
    float* sums = slots_ + (1 + length) * kBlock;
    HWY_UNROLL(4)
    for (const SweepTable::Addend& addend : table_.addends) {
      const Vector weight = load(at(addend.hand));
      const Vector high = hn::Add(load(at(addend.card_before[0])), weight);
      const Vector low = hn::Add(load(at(addend.card_before[1])), weight);
      total = hn::Add(total, weight);
      store(total, sums);
      store(high, sums + kBlock);
      store(low, sums + 2 * kBlock);
      sums += 3 * kBlock;
    }
    total_ = total;
  }

  HWY_INLINE void read_met(float* met, auto meanwhile) const {
    read(met, meanwhile, [&](const SweepTable::Reading& hand) HWY_ATTR {
      return hn::Sub(hn::Add(total_, load(at(hand.twin))), sum(hand.blocked[0], hand.blocked[1]));
    });
  }

  HWY_INLINE void read_showdown(float* closed, auto meanwhile) const {
    read(closed, meanwhile, [&](const SweepTable::Reading& hand) HWY_ATTR {
      return hn::Sub(hn::Add(sum(hand.stronger[0], hand.no_weaker[0]), load(at(hand.twin))),
                     hn::Add(sum(hand.stronger[1], hand.stronger[2]),
                             sum(hand.no_weaker[1], hand.no_weaker[2])));
    });
  }

 private:
  HWY_INLINE float* at(Slot slot) const { return slots_ + 2 * static_cast<std::size_t>(slot); }
  HWY_INLINE Vector sum(Slot a, Slot b) const { return hn::Add(load(at(a)), load(at(b))); }

  template <typename Formula>
  HWY_INLINE void read(float* rows, auto meanwhile, Formula formula) const {
    const SweepTable::Reading* readings = table_.readings.data();
    const std::size_t length = table_.readings.size();
    for (std::size_t hand = 0; hand < length; hand += kLanes) {
      meanwhile();
      store_transposed([&](int next) HWY_ATTR { return formula(readings[hand + next]); },
                       rows + hand, length);
    }
  }

  const SweepTable& table_;
  float* slots_;
  Vector total_;
};

HWY_FLATTEN inline void sweep(const Work& work) {
  const FlushDenormals flush;
  const Board& board = work.board;
  const Player player = work.pass.player;
  const Player opponent = opponent_of(player);
  const std::size_t my_length = board.hands->length(player);
  const std::size_t their_length = board.hands->length(opponent);
  const auto rows = static_cast<std::size_t>(work.bundle.reach_rows[opponent]);
  // This bundle's regrets of the player's are needed next, and then the opponent's next bundle.
  const std::size_t calls = (rows + kLanes - 1) / kLanes * my_length / kLanes;
  const std::size_t width =
      work.pass.goal == Pass::Goal::train ? bytes_per_regret(board.precision) : 0;
  Fetcher my_regrets(board.regrets[player], work.bundle.regret_rows[player], my_length * width,
                     calls);
  Fetcher their_regrets(board.regrets[opponent], work.bundle.regret_rows[opponent].following(),
                        their_length * width, calls);
  Fetcher their_averages(board.averages[opponent], work.bundle.average_rows[opponent].following(),
                         their_length * sizeof(float), calls);
  Sweep lanes(board.tables[player], work.rows.slots.floats());
  for (std::size_t row = 0; row < rows && !work.stop.stop_requested(); row += kLanes) {
    lanes.add_up(work.rows.reach[opponent].floats() + row * their_length, their_length);
    lanes.read_met(work.rows.met.floats() + row * my_length, [&] { their_averages.fetch(); });
    if (board.street != Street::river) continue;
    lanes.read_showdown(work.rows.closed.floats() + row * my_length, [&] {
      my_regrets.fetch();
      their_regrets.fetch();
    });
  }
}

}  // namespace explorer::holdem::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
