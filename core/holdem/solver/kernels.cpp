#include "core/holdem/solver/kernels.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/holdem/solver/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/holdem/solver/regret_kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace explorer::holdem::HWY_NAMESPACE {

// What an ending pays, and the row that it adds to.
struct Payoff {
  const float* prize = nullptr;
  float sign = 1;
  float* values = nullptr;
};

Payoff payoff_of(const RiverWork& work, int index, Player player) {
  if (index < 0) return {};
  const BettingTree::Ending& ending = work.tree.endings[index];
  const bool gives_up = ending.kind == BettingTree::Ending::Kind::fold && ending.folder == player;
  return {ending.prize.data(), gives_up ? -1.0F : 1.0F,
          work.rows[player].values + ending.sequences[player] * work.rows[player].length};
}

void settle_fold(std::span<const RiverHand> mine, std::span<const RiverHand> theirs,
                 const float* reach, float* HWY_RESTRICT with_card, const Payoff& fold) {
  const Floats d;
  const std::size_t n = hn::Lanes(d);
  std::fill_n(with_card, kDeckSize * n, 0.0F);
  auto total = hn::Zero(d);
  for (std::size_t i = 0; i < theirs.size(); ++i) {
    const auto weight = hn::Load(d, reach + i * n);
    total = hn::Add(total, weight);
    for (const std::size_t card : theirs[i].cards)
      hn::Store(hn::Add(hn::Load(d, with_card + card * n), weight), d, with_card + card * n);
  }
  const auto prize = hn::Mul(hn::LoadU(d, fold.prize), hn::Set(d, fold.sign));
  float* values = fold.values;
  for (const RiverHand& hand : mine) {
    const auto blocked = hn::Add(hn::Load(d, with_card + hand.cards[0] * n),
                                 hn::Load(d, with_card + hand.cards[1] * n));
    const auto twin = hn::Load(d, hand.twin < 0 ? kZeros.data() : reach + hand.twin * n);
    hn::Store(hn::MulAdd(prize, hn::Sub(hn::Add(total, twin), blocked), hn::Load(d, values)), d,
              values);
    values += n;
  }
}

template <bool WithFold>
void settle_showdown(std::span<const RiverHand> mine, std::span<const RiverHand> theirs,
                     const float* reach, float* HWY_RESTRICT sums, const Payoff& showdown,
                     const Payoff& fold) {
  const Floats d;
  const std::size_t n = hn::Lanes(d);
  const auto slot = [&](std::size_t index) HWY_ATTR { return hn::Load(d, sums + index * n); };
  auto total = hn::Zero(d);
  hn::Store(total, d, sums);
  for (std::size_t i = 0; i < theirs.size(); ++i) {
    const auto weight = hn::Load(d, reach + i * n);
    total = hn::Add(total, weight);
    hn::Store(total, d, sums + (3 * i + 1) * n);
    hn::Store(hn::Add(slot(theirs[i].earlier[0]), weight), d, sums + (3 * i + 2) * n);
    hn::Store(hn::Add(slot(theirs[i].earlier[1]), weight), d, sums + (3 * i + 3) * n);
  }
  const auto showdown_prize = hn::LoadU(d, showdown.prize);
  const auto fold_prize =
      WithFold ? hn::Mul(hn::LoadU(d, fold.prize), hn::Set(d, fold.sign)) : hn::Zero(d);
  float* showdown_values = showdown.values;
  float* fold_values = fold.values;
  for (std::size_t i = 0; i < mine.size(); ++i) {
    const RiverHand& hand = mine[i];
    // The same combo in the opponent's range is taken out twice in both `free` and `no_stronger`.
    const auto free = hn::Sub(total, hn::Add(slot(hand.all[0]), slot(hand.all[1])));
    const auto weaker =
        hn::Sub(slot(hand.weaker[0]), hn::Add(slot(hand.weaker[1]), slot(hand.weaker[2])));
    const auto no_stronger = hn::Sub(slot(hand.no_stronger[0]),
                                     hn::Add(slot(hand.no_stronger[1]), slot(hand.no_stronger[2])));
    hn::Store(hn::MulAdd(showdown_prize, hn::Sub(hn::Add(weaker, no_stronger), free),
                         hn::Load(d, showdown_values + i * n)),
              d, showdown_values + i * n);
    if constexpr (WithFold) {
      const auto twin = hn::Load(d, hand.twin < 0 ? kZeros.data() : reach + hand.twin * n);
      hn::Store(hn::MulAdd(fold_prize, hn::Add(free, twin), hn::Load(d, fold_values + i * n)), d,
                fold_values + i * n);
    }
  }
}

void river(const RiverWork& work, const Pass& pass) {
  const FlushDenormals flush;
  const Floats d;
  const std::size_t n = hn::Lanes(d);
  for (const Player player : kPlayers) {
    if (!pass.needs_reach(player)) continue;
    float* reach = work.rows[player].reach;
    const float* from = work.turn_reach[player];
    for (const RiverHand& hand : work.hands[player])
      hn::Store(hn::Load(d, from + hand.turn_index * n), d, std::exchange(reach, reach + n));
    spread(work.tree, player, work.rows[player], pass, true);
  }
  const Rows& mine = work.rows[pass.player];
  const Rows& theirs = work.rows[opponent_of(pass.player)];
  const auto my_hands = work.hands[pass.player];
  const auto their_hands = work.hands[opponent_of(pass.player)];
  std::fill_n(mine.values, work.tree.sequence_count[pass.player] * mine.length, 0.0F);
  for (const BettingTree::Sweep& sweep : work.tree.sweeps[pass.player]) {
    const float* reach = theirs.reach + sweep.opponent_sequence * theirs.length;
    const Payoff fold = payoff_of(work, sweep.fold, pass.player);
    const Payoff showdown = payoff_of(work, sweep.showdown, pass.player);
    if (sweep.showdown < 0) {
      settle_fold(my_hands, their_hands, reach, work.sums, fold);
    } else if (sweep.fold < 0) {
      settle_showdown<false>(my_hands, their_hands, reach, work.sums, showdown, fold);
    } else {
      settle_showdown<true>(my_hands, their_hands, reach, work.sums, showdown, fold);
    }
  }
  back_up(work.tree, mine, pass, true);
  const auto chance = hn::Set(d, work.chance);
  const float* values = mine.values;
  float* turn_values = work.turn_values;
  for (const RiverHand& hand : my_hands) {
    float* sum = turn_values + hand.turn_index * n;
    hn::Store(hn::MulAdd(chance, hn::Load(d, std::exchange(values, values + n)), hn::Load(d, sum)),
              d, sum);
  }
}

void spread_street(const BettingTree& tree, Player player, const Rows& rows, const Pass& pass) {
  const FlushDenormals flush;
  spread(tree, player, rows, pass, false);
}

void back_up_street(const BettingTree& tree, const Rows& rows, const Pass& pass) {
  const FlushDenormals flush;
  back_up(tree, rows, pass, false);
}

void margins_times_reach(const std::int8_t* margins, const float* reach, std::size_t length,
                         float scale, std::span<float> values) {
  const FlushDenormals flush;
  const Floats d;
  const hn::Rebind<std::int32_t, Floats> ints;
  const hn::Rebind<std::int8_t, Floats> bytes;
  for (float& value : values) {
    auto sum = hn::Zero(d);
    for (std::size_t at = 0; at < length; at += hn::Lanes(d)) {
      sum = hn::MulAdd(hn::ConvertTo(d, hn::PromoteTo(ints, hn::LoadU(bytes, margins + at))),
                       hn::Load(d, reach + at), sum);
    }
    value += scale * hn::GetLane(hn::SumOfLanes(d, sum));
    margins += length;
  }
}

int lanes() { return static_cast<int>(hn::Lanes(Floats())); }

}  // namespace explorer::holdem::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace explorer::holdem {

HWY_EXPORT(lanes);
HWY_EXPORT(spread_street);
HWY_EXPORT(back_up_street);
HWY_EXPORT(river);
HWY_EXPORT(margins_times_reach);

int vector_width() { return HWY_DYNAMIC_DISPATCH(lanes)(); }

void spread_reach(const BettingTree& tree, Player player, const Rows& rows, const Pass& pass) {
  HWY_DYNAMIC_DISPATCH(spread_street)(tree, player, rows, pass);
}

void back_up_values(const BettingTree& tree, const Rows& rows, const Pass& pass) {
  HWY_DYNAMIC_DISPATCH(back_up_street)(tree, rows, pass);
}

void pass_river(const RiverWork& work, const Pass& pass) {
  HWY_DYNAMIC_DISPATCH(river)(work, pass);
}

void add_margins(const std::int8_t* margins, const float* reach, std::size_t length, float scale,
                 std::span<float> values) {
  HWY_DYNAMIC_DISPATCH(margins_times_reach)(margins, reach, length, scale, values);
}

}  // namespace explorer::holdem
#endif
