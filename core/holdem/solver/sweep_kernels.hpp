// Sweeps over the hands, as sweep_table.hpp describes them, with a row in each lane.
#if defined(EXPLORER_SWEEP_KERNELS) == defined(HWY_TARGET_TOGGLE)
#ifdef EXPLORER_SWEEP_KERNELS
#undef EXPLORER_SWEEP_KERNELS
#else
#define EXPLORER_SWEEP_KERNELS
#endif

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
    std::array<Vector, 4> low;
    std::array<Vector, 4> high;
    for (int i = 0; i < 4; ++i) {
      const Vector first = vector_at(i);
      const Vector second = vector_at(i + 4);
      low[i] = hn::ConcatLowerLower(d, second, first);
      high[i] = hn::ConcatUpperUpper(d, second, first);
    }
    store_transposed_fours(d, low[0], low[1], low[2], low[3], to, stride);
    store_transposed_fours(d, high[0], high[1], high[2], high[3], to + 4 * stride, stride);
  }
#endif
}

// Sweeps as many rows as there are lanes.
class Sweep {
 public:
  Sweep(const SweepTable& table, float* slots) : table_(table), slots_(slots) {}

  HWY_INLINE void add_up(const float* reach, std::size_t length) {
    for (std::size_t hand = 0; hand < length; hand += kLanes)
      store_transposed([&](int row) HWY_ATTR { return load(reach + row * length + hand); },
                       slots_ + (1 + hand) * kBlock, kBlock);
    Vector total = splat(0);
    for (const SweepTable::Addend& addend : table_.addends) {
      const Vector weight = load(at(addend.hand));
      const Vector high = hn::Add(load(at(addend.card_before[0])), weight);
      const Vector low = hn::Add(load(at(addend.card_before[1])), weight);
      total = hn::Add(total, weight);
      store(total, at(addend.total));
      store(high, at(addend.card_after[0]));
      store(low, at(addend.card_after[1]));
    }
    total_ = total;
  }

  HWY_INLINE void read_met(float* met) const {
    read(met, [&](const SweepTable::Reading& hand) HWY_ATTR {
      return hn::Sub(hn::Add(total_, load(at(hand.twin))), sum(hand.blocked[0], hand.blocked[1]));
    });
  }

  HWY_INLINE void read_showdown(float* closed) const {
    read(closed, [&](const SweepTable::Reading& hand) HWY_ATTR {
      return hn::Sub(hn::Add(sum(hand.stronger[0], hand.no_weaker[0]), load(at(hand.twin))),
                     hn::Add(sum(hand.stronger[1], hand.stronger[2]),
                             sum(hand.no_weaker[1], hand.no_weaker[2])));
    });
  }

 private:
  HWY_INLINE float* at(Slot slot) const { return slots_ + 2 * static_cast<std::size_t>(slot); }
  HWY_INLINE Vector sum(Slot a, Slot b) const { return hn::Add(load(at(a)), load(at(b))); }

  template <typename Formula>
  HWY_INLINE void read(float* rows, Formula formula) const {
    const SweepTable::Reading* readings = table_.readings.data();
    const std::size_t length = table_.readings.size();
    for (std::size_t hand = 0; hand < length; hand += kLanes)
      store_transposed([&](int next) HWY_ATTR { return formula(readings[hand + next]); },
                       rows + hand, length);
  }

  const SweepTable& table_;
  float* slots_;
  Vector total_;
};

HWY_FLATTEN inline void sweep(const Work& work) {
  const FlushDenormals flush;
  const Player player = work.pass.player;
  const Player opponent = opponent_of(player);
  const std::size_t my_length = work.board.hands->length(player);
  const std::size_t their_length = work.board.hands->length(opponent);
  const auto rows = static_cast<std::size_t>(work.bundle.reach_rows[opponent]);
  Sweep lanes(work.board.tables[player], work.rows.slots.floats());
  for (std::size_t row = 0; row < rows && !work.stop.stop_requested(); row += kLanes) {
    lanes.add_up(work.rows.reach[opponent].floats() + row * their_length, their_length);
    lanes.read_met(work.rows.met.floats() + row * my_length);
    if (work.board.street == Street::river)
      lanes.read_showdown(work.rows.closed.floats() + row * my_length);
  }
}

}  // namespace explorer::holdem::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
