// Regret matching over a tree's rows. kernels.cpp includes this once for each instruction set, so
// it has Highway's toggle guard.
#if defined(EXPLORER_REGRET_KERNELS) == defined(HWY_TARGET_TOGGLE)
#ifdef EXPLORER_REGRET_KERNELS
#undef EXPLORER_REGRET_KERNELS
#else
#define EXPLORER_REGRET_KERNELS
#endif

#include <hwy/highway.h>

#include <utility>

#include "core/holdem/solver/kernels.hpp"

#if HWY_ARCH_X86
#include <xmmintrin.h>
#endif

HWY_BEFORE_NAMESPACE();
namespace explorer::holdem::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, kMostLanes>;
using Vector = hn::Vec<Floats>;

alignas(32) inline constexpr LaneFloats kZeros{};

// The chances of abandoned moves decay into denormals, which x86 handles very slowly.
struct FlushDenormals {
#if HWY_ARCH_X86
  static constexpr unsigned kFlushToZeroAndDenormalsAreZero = 0x8040;
  FlushDenormals() { _mm_setcsr(saved | kFlushToZeroAndDenormalsAreZero); }
  FlushDenormals(const FlushDenormals&) = delete;
  FlushDenormals& operator=(const FlushDenormals&) = delete;
  ~FlushDenormals() { _mm_setcsr(saved); }
  unsigned saved = _mm_getcsr();
#else
  FlushDenormals() {}
#endif
};

// One node's rows. `Count` is its number of branches where that is 2 or 3, so that the loops over
// them unroll, and else 0.
template <int Count>
class NodeRows {
 public:
  NodeRows(const BettingTree::Node& node, const Rows& rows, bool has_lanes)
      : count_(static_cast<int>(node.branches.size())),
        length_(rows.length),
        parent_(node.sequences[node.player] * length_),
        first_(node.first_sequence * length_),
        regrets_(rows.regrets + first_ - length_),
        averages_(rows.averages + node.first_average * length_),
        reach_(rows.reach),
        values_(rows.values) {
    for (int branch = 0; branch < count(); ++branch) {
      legal_[branch] = node.branches[branch].legal;
      if (!has_lanes) legal_[branch].fill(1);
      // With no positive regret, this floor makes all legal moves equally likely.
      for (int lane = 0; lane < kMostLanes; ++lane)
        floor_[branch][lane] = 1e-20F * legal_[branch][lane];
    }
  }

  HWY_INLINE void spread_current(const Pass& pass) const {
    const auto fresh = hn::Set(d, 1 - pass.keep_average);
    for (std::size_t at = 0; at < length_; at += hn::Lanes(d)) {
      const auto per_regret = hn::Div(hn::Load(d, reach_ + parent_ + at), regret_sum(at));
      for (int branch = 0; branch < count(); ++branch) {
        const auto reach = hn::Mul(positive_regret(branch, at), per_regret);
        hn::Store(reach, d, reach_ + first_ + branch * length_ + at);
        if (branch == 0) continue;
        float* average = averages_ + (branch - 1) * length_ + at;
        const auto before = hn::Load(d, average);
        hn::Store(hn::MulAdd(fresh, hn::Sub(reach, before), before), d, average);
      }
    }
  }

  // Rounding, or a cancelled pass, can leave the branches with more than their parent. Scaling
  // them down keeps the strategy a true one, and so the bounds too.
  HWY_INLINE void spread_average() const {
    for (std::size_t at = 0; at < length_; at += hn::Lanes(d)) {
      const auto parent = hn::Load(d, reach_ + parent_ + at);
      auto sum = hn::Set(d, 1e-30F);
      for (int branch = 1; branch < count(); ++branch)
        sum = hn::Add(sum, hn::Load(d, averages_ + (branch - 1) * length_ + at));
      const auto scale = hn::Div(hn::Min(parent, sum), sum);
      hn::Store(hn::ZeroIfNegative(hn::Sub(parent, sum)), d, reach_ + first_ + at);
      for (int branch = 1; branch < count(); ++branch)
        hn::Store(hn::Mul(scale, hn::Load(d, averages_ + (branch - 1) * length_ + at)), d,
                  reach_ + first_ + branch * length_ + at);
    }
  }

  HWY_INLINE void train(const Pass& pass) const {
    const auto keep_negative = hn::Set(d, pass.keep_negative);
    const auto keep_positive = hn::Set(d, pass.keep_positive);
    for (std::size_t at = 0; at < length_; at += hn::Lanes(d)) {
      auto mean = hn::Mul(positive_regret(0, at), value(0, at));
      for (int branch = 1; branch < count(); ++branch)
        mean = hn::MulAdd(positive_regret(branch, at), value(branch, at), mean);
      mean = hn::Div(mean, regret_sum(at));
      for (int branch = 0; branch < count(); ++branch) {
        float* regret = regrets_ + branch * length_ + at;
        const auto before = hn::Load(d, regret);
        // Highway 1.0.3's IfNegativeThenElse is wrong for floats on SSSE3.
        const auto kept = hn::Mul(
            before, hn::IfThenElse(hn::Lt(before, hn::Zero(d)), keep_negative, keep_positive));
        hn::Store(
            hn::MulAdd(hn::Sub(value(branch, at), mean), hn::LoadU(d, legal_[branch].data()), kept),
            d, regret);
      }
      add_to_parent(mean, at);
    }
  }

  HWY_INLINE void respond() const {
    for (std::size_t at = 0; at < length_; at += hn::Lanes(d)) add_to_parent(best_value(at), at);
  }

  // A hand that never gets here is valued at its best move.
  HWY_INLINE void evaluate() const {
    const auto least = hn::Set(d, 1e-25F);
    for (std::size_t at = 0; at < length_; at += hn::Lanes(d)) {
      auto sum = least;
      auto mean = hn::Mul(least, best_value(at));
      for (int branch = 0; branch < count(); ++branch) {
        const auto reach = hn::Load(d, reach_ + first_ + branch * length_ + at);
        sum = hn::Add(sum, reach);
        mean = hn::MulAdd(reach, value(branch, at), mean);
      }
      add_to_parent(hn::Div(mean, sum), at);
    }
  }

 private:
  static constexpr Floats d{};
  static constexpr int kRoom = Count > 0 ? Count : BetSizing::kMostSizes + 3;

  HWY_INLINE int count() const { return Count > 0 ? Count : count_; }
  HWY_INLINE Vector value(int branch, std::size_t at) const {
    return hn::Load(d, values_ + first_ + branch * length_ + at);
  }
  HWY_INLINE Vector positive_regret(int branch, std::size_t at) const {
    return hn::Max(hn::Load(d, regrets_ + branch * length_ + at),
                   hn::LoadU(d, floor_[branch].data()));
  }
  HWY_INLINE void add_to_parent(Vector value, std::size_t at) const {
    hn::Store(hn::Add(hn::Load(d, values_ + parent_ + at), value), d, values_ + parent_ + at);
  }

  HWY_INLINE Vector regret_sum(std::size_t at) const {
    auto sum = positive_regret(0, at);
    for (int branch = 1; branch < count(); ++branch)
      sum = hn::Add(sum, positive_regret(branch, at));
    return sum;
  }

  HWY_INLINE Vector best_value(std::size_t at) const {
    auto best = value(0, at);
    for (int branch = 1; branch < count(); ++branch)
      best = hn::IfThenElse(hn::Gt(hn::LoadU(d, legal_[branch].data()), hn::Zero(d)),
                            hn::Max(best, value(branch, at)), best);
    return best;
  }

  int count_;
  std::size_t length_;
  std::size_t parent_;
  std::size_t first_;
  float* regrets_;
  float* averages_;
  float* reach_;
  float* values_;
  std::array<LaneFloats, kRoom> legal_;
  std::array<LaneFloats, kRoom> floor_;
};

template <int Count>
void step_down(const BettingTree::Node& node, const Rows& rows, const Pass& pass, bool has_lanes) {
  const NodeRows<Count> here(node, rows, has_lanes);
  pass.goal == Pass::Goal::train ? here.spread_current(pass) : here.spread_average();
}

template <int Count>
void step_up(const BettingTree::Node& node, const Rows& rows, const Pass& pass, bool has_lanes) {
  const NodeRows<Count> here(node, rows, has_lanes);
  pass.goal == Pass::Goal::train      ? here.train(pass)
  : pass.goal == Pass::Goal::evaluate ? here.evaluate()
                                      : here.respond();
}

inline void spread(const BettingTree& tree, Player player, const Rows& rows, const Pass& pass,
                   bool has_lanes) {
  for (const BettingTree::Node& node : tree.nodes) {
    const std::size_t count = node.branches.size();
    if (node.player == player)
      (count == 2   ? step_down<2>
       : count == 3 ? step_down<3>
                    : step_down<0>)(node, rows, pass, has_lanes);
  }
}

inline void back_up(const BettingTree& tree, const Rows& rows, const Pass& pass, bool has_lanes) {
  for (std::size_t index = tree.nodes.size(); index-- > 0;) {
    const BettingTree::Node& node = tree.nodes[index];
    const std::size_t count = node.branches.size();
    if (node.player == pass.player)
      (count == 2 ? step_up<2> : count == 3 ? step_up<3> : step_up<0>)(node, rows, pass, has_lanes);
  }
}

}  // namespace explorer::holdem::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
