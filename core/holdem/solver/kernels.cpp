#include "core/holdem/solver/kernels.hpp"

#include <algorithm>
#include <cstring>

// The kernels keep arrays of vectors, which vectors of unknown size do not allow.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/holdem/solver/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/holdem/solver/regret_kernels.hpp"
#include "core/holdem/solver/sweep_kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace explorer::holdem::HWY_NAMESPACE {

// Calls `run(shape, lock)` with the most exact shape that is compiled for a decision.
template <typename Run>
HWY_INLINE void with_shape(const Board& board, const Choice& choice, Run run) {
  const auto lock = std::ranges::find(board.locks, choice.node, &LockRows::node);
  if (lock != board.locks.end()) return run(AnyShape(), lock->rows.floats());
  switch (choice.count) {
    case 1:
      return run(Shape<1, false>(), nullptr);
    case 2:
      return choice.can_fold ? run(Shape<2, true>(), nullptr) : run(Shape<2, false>(), nullptr);
    case 3:
      return choice.can_fold ? run(Shape<3, true>(), nullptr) : run(Shape<3, false>(), nullptr);
    case 4:
      return choice.can_fold ? run(Shape<4, true>(), nullptr) : run(Shape<4, false>(), nullptr);
    default:
      return run(AnyShape(), nullptr);
  }
}

template <typename Form>
HWY_FLATTEN HWY_NOINLINE void descend(const Work& work, Player player, const Choice& choice,
                                      const float* lock) {
  const Descent<Form> descent(work, player, choice, lock);
  const float share = work.pass.rates.average_share;
  if (Form::kCount == 1 || choice.count == 1) {
    descent.play_only_move();
  } else if (work.pass.goal != Pass::Goal::train) {
    descent.play_average();
  } else if (work.board.precision == Precision::half) {
    descent.template play_current<Half>(share);
  } else {
    descent.template play_current<float>(share);
  }
}

template <typename Form>
HWY_FLATTEN HWY_NOINLINE void ascend(const Work& work, const Choice& choice, const float* lock) {
  const Ascent<Form> ascent(work, choice, lock);
  if (Form::kCount == 1 || choice.count == 1 || work.pass.goal == Pass::Goal::best_response) {
    ascent.respond();
  } else if (work.pass.goal == Pass::Goal::evaluate) {
    ascent.evaluate();
  } else if (work.board.precision == Precision::half) {
    ascent.template train<Half>(work.pass.rates);
  } else {
    ascent.template train<float>(work.pass.rates);
  }
}

void spread(const Work& work) {
  const FlushDenormals flush;
  for (const Player player : kPlayers) {
    if (!work.pass.needs_reach(player)) continue;
    for (const Choice& choice : work.bundle.choices[player]) {
      if (work.stop.stop_requested()) return;
      with_shape(work.board, choice, [&]<typename Form>(Form, const float* lock) {
        descend<Form>(work, player, choice, lock);
      });
    }
  }
}

void back_up(const Work& work) {
  const FlushDenormals flush;
  const std::vector<Choice>& choices = work.bundle.choices[work.pass.player];
  for (std::size_t index = choices.size(); index-- > 0 && !work.stop.stop_requested();) {
    with_shape(work.board, choices[index], [&]<typename Form>(Form, const float* lock) {
      ascend<Form>(work, choices[index], lock);
    });
  }
}

void all_ins(const Work& work) {
  const FlushDenormals flush;
  const hn::Rebind<std::int32_t, Floats> ints;
  const hn::Rebind<std::uint8_t, Floats> bytes;
  const Player player = work.pass.player;
  const Player opponent = opponent_of(player);
  const BoardHands& hands = *work.board.hands;
  const std::size_t length = hands.length(player);
  for (const int row : work.bundle.all_in_rows[opponent]) {
    const std::span reach(work.rows.reach[opponent].floats() + row * hands.length(opponent),
                          hands.matchup.hands[opponent].size());
    if (work.stop.stop_requested() || reach.empty()) return;  // A turn can block a whole range.
    // Most hands never go all-in, and have only what the floor on regrets leaves them.
    const float least = 1e-14F * std::ranges::max(reach);
    float* closed = work.rows.closed.floats() + row * length;
    for (std::size_t other = 0; other < reach.size(); ++other) {
      if (reach[other] <= least) continue;
      const Vector weight = splat(reach[other] / kRiversLeft);
      const std::uint8_t* losses = work.board.losses[player].data() + other * length;
      for (std::size_t hand = 0; hand < length; hand += kLanes) {
        const Vector lost =
            hn::ConvertTo(Floats(), hn::PromoteTo(ints, hn::LoadU(bytes, losses + hand)));
        store(hn::MulAdd(lost, weight, load(closed + hand)), closed + hand);
      }
    }
  }
}

template <typename From, typename To>
void convert_each(const std::byte* from, std::byte* to, std::size_t count) {
  for (std::size_t at = 0; at < count; at += kLanes)
    store(load(reinterpret_cast<const From*>(from) + at), reinterpret_cast<To*>(to) + at);
}

void convert(StoredRegrets from, StoredRegrets to, std::size_t count) {
  if (from.precision == to.precision) {
    std::memcpy(to.data, from.data, count * bytes_per_regret(to.precision));
  } else if (from.precision == Precision::half) {
    convert_each<Half, float>(from.data, to.data, count);
  } else {
    convert_each<float, Half>(from.data, to.data, count);
  }
}

}  // namespace explorer::holdem::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace explorer::holdem {

HWY_EXPORT(spread);
HWY_EXPORT(sweep);
HWY_EXPORT(all_ins);
HWY_EXPORT(back_up);
HWY_EXPORT(convert);

void spread_reach(const Work& work) { HWY_DYNAMIC_DISPATCH(spread)(work); }
void sweep_hands(const Work& work) { HWY_DYNAMIC_DISPATCH(sweep)(work); }
void settle_all_ins(const Work& work) { HWY_DYNAMIC_DISPATCH(all_ins)(work); }
void back_up_values(const Work& work) { HWY_DYNAMIC_DISPATCH(back_up)(work); }

void convert_regrets(StoredRegrets from, StoredRegrets to, std::size_t count) {
  HWY_DYNAMIC_DISPATCH(convert)(from, to, count);
}

}  // namespace explorer::holdem
#endif
