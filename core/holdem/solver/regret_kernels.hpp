// Regret matching at one decision, with a hand in each lane.
#if defined(EXPLORER_REGRET_KERNELS) == defined(HWY_TARGET_TOGGLE)
#ifdef EXPLORER_REGRET_KERNELS
#undef EXPLORER_REGRET_KERNELS
#else
#define EXPLORER_REGRET_KERNELS
#endif

#include "core/holdem/solver/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace explorer::holdem::HWY_NAMESPACE {

// What is known of a decision as it is compiled, so that the loops over its moves unroll. A `Count`
// of 0 stands for any decision, locked or not.
template <int Count, bool CanFold>
struct Shape {
  static constexpr int kCount = Count;
  static constexpr bool kCanFold = CanFold;
  static constexpr int kRoom = Count > 0 ? Count : GameTree::kMostBranches;
};
using AnyShape = Shape<0, false>;

// One decision's stored rows, and the strategies that they give.
template <typename Form>
class Strategies {
 public:
  using ByMove = std::array<Vector, Form::kRoom>;

  HWY_INLINE Strategies(const Work& work, Player player, const Choice& choice, const float* lock)
      : count_(choice.count),
        can_fold_(choice.can_fold),
        length_(work.board.hands->length(player)),
        regrets_(work.board.regrets[player] +
                 choice.first_regret * length_ * bytes_per_regret(work.board.precision)),
        averages_(work.board.averages[player] + choice.first_average * length_),
        reach_(choice.last[player] == kNoRow
                   ? work.entry.reach[player] + choice.entry[player] * length_
                   : work.rows.reach[player].floats() + choice.last[player] * length_),
        lock_(lock) {}

  HWY_INLINE int count() const { return Form::kCount > 0 ? Form::kCount : count_; }
  HWY_INLINE bool can_fold() const { return Form::kCount > 0 ? Form::kCanFold : can_fold_; }
  HWY_INLINE bool is_locked() const { return Form::kCount == 0 && lock_ != nullptr; }
  HWY_INLINE std::size_t length() const { return length_; }
  HWY_INLINE Vector reach(std::size_t hand) const { return load(reach_ + hand); }

  template <typename Regret>
  HWY_INLINE Regret* regret(int move, std::size_t hand) const {
    return reinterpret_cast<Regret*>(regrets_) + cell(hand, move, count());
  }
  HWY_INLINE float* average(int move, std::size_t hand) const {
    return averages_ + cell(hand, move - 1, count() - 1);
  }

  // With no positive regret, the floor makes all moves equally likely.
  static HWY_INLINE Vector positive(Vector regret) { return hn::Max(regret, splat(1e-20F)); }

  HWY_INLINE Vector sum(const ByMove& parts) const {
    Vector total = parts[0];
    for (int move = 1; move < count(); ++move) total = hn::Add(total, parts[move]);
    return total;
  }

  HWY_INLINE Vector dot(const ByMove& weights, const ByMove& values) const {
    Vector total = hn::Mul(weights[0], values[0]);
    for (int move = 1; move < count(); ++move)
      total = hn::MulAdd(weights[move], values[move], total);
    return total;
  }

  // The reach of each move under the average strategy. Rounding, or a stopped pass, can leave the
  // moves with more than leads to them. Scaling them down keeps the strategy a true one, and so the
  // bounds too.
  HWY_INLINE void split_by_average(std::size_t hand, ByMove& parts) const {
    parts[0] = splat(1e-30F);
    for (int move = 1; move < count(); ++move) parts[move] = load(average(move, hand));
    const Vector stored = sum(parts);
    const Vector scale = hn::Div(hn::Min(reach(hand), stored), stored);
    parts[0] = hn::Max(hn::Sub(reach(hand), stored), splat(0));
    for (int move = 1; move < count(); ++move) parts[move] = hn::Mul(parts[move], scale);
  }

  // Gives a locked hand its locked part of `whole`, in place of `free`.
  HWY_INLINE Vector locked_part(Vector free, Vector whole, int move, std::size_t hand) const {
    if (!is_locked()) return free;
    return hn::MulAdd(whole, load(lock_ + (1 + move) * length_ + hand),
                      hn::Mul(free, load(lock_ + hand)));
  }

  // Gives a locked hand the value of its locked mix, in place of `free`.
  HWY_INLINE Vector locked_value(Vector free, const ByMove& values, std::size_t hand) const {
    if (!is_locked()) return free;
    Vector value = hn::Mul(free, load(lock_ + hand));
    for (int move = 0; move < count(); ++move)
      value = hn::MulAdd(values[move], load(lock_ + (1 + move) * length_ + hand), value);
    return value;
  }

 private:
  static HWY_INLINE std::size_t cell(std::size_t hand, int row, int rows) {
    return kLanes == kBlock ? hand * rows + row * kLanes : stored_index(hand, row, rows);
  }

  int count_;
  bool can_fold_;
  std::size_t length_;
  std::byte* regrets_;
  float* averages_;
  const float* reach_;
  const float* lock_;
};

// The way down: splits the reach that comes to a decision among its moves.
template <typename Form>
class Descent {
 public:
  HWY_INLINE Descent(const Work& work, Player player, const Choice& choice, const float* lock)
      : here_(work, player, choice, lock),
        moves_(work.rows.reach[player].floats() + choice.first_reach * here_.length()) {}

  template <typename Regret>
  HWY_INLINE void play_current(float average_share) const {
    for (std::size_t hand = 0; hand < here_.length(); hand += kLanes) {
      ByMove parts{};
      for (int move = 0; move < here_.count(); ++move)
        parts[move] = here_.positive(load(here_.template regret<Regret>(move, hand)));
      const Vector per_regret = hn::Div(here_.reach(hand), here_.sum(parts));
      for (int move = 0; move < here_.count(); ++move) {
        const Vector reach = pass_on(hn::Mul(parts[move], per_regret), move, hand);
        if (move == 0) continue;
        const Vector before = load(here_.average(move, hand));
        store(hn::MulAdd(splat(average_share), hn::Sub(reach, before), before),
              here_.average(move, hand));
      }
    }
  }

  HWY_INLINE void play_average() const {
    for (std::size_t hand = 0; hand < here_.length(); hand += kLanes) {
      ByMove parts{};
      here_.split_by_average(hand, parts);
      for (int move = 0; move < here_.count(); ++move) pass_on(parts[move], move, hand);
    }
  }

  HWY_INLINE void play_only_move() const {
    for (std::size_t hand = 0; hand < here_.length(); hand += kLanes)
      store(here_.reach(hand), moves_ + hand);
  }

 private:
  using ByMove = Strategies<Form>::ByMove;

  HWY_INLINE Vector pass_on(Vector free, int move, std::size_t hand) const {
    const Vector reach = here_.locked_part(free, here_.reach(hand), move, hand);
    const int row = here_.can_fold() ? move - 1 : move;
    if (row >= 0) store(reach, moves_ + row * here_.length() + hand);
    return reach;
  }

  Strategies<Form> here_;
  float* moves_;
};

// The way up: values a decision's moves, and adds the decision's value to what led to it.
template <typename Form>
class Ascent {
 public:
  HWY_INLINE Ascent(const Work& work, const Choice& choice, const float* lock)
      : here_(work, work.pass.player, choice, lock) {
    const Player opponent = opponent_of(work.pass.player);
    const auto row = [&](const Buffer& rows, int index) {
      return index == kNoRow ? work.rows.zeros.floats() : rows.floats() + index * here_.length();
    };
    for (int move = 0; move < here_.count(); ++move) {
      const MoveTerms& terms = work.bundle.terms[work.pass.player][choice.first_terms + move];
      moves_[move] = {row(work.rows.met, terms.against), row(work.rows.closed, terms.against),
                      row(work.rows.later, terms.later), terms.per_met, terms.per_closed};
    }
    const bool leaves_street = choice.adds_to == kNoRow;
    result_ = leaves_street ? work.entry.values + choice.entry[opponent] * here_.length()
                            : row(work.rows.later, choice.adds_to);
    so_far_ = choice.adds_first ? work.rows.zeros.floats() : result_;
    last_met_ = row(work.rows.met, choice.last[opponent]);
    scale_ = leaves_street ? work.entry.chance : 1;
    per_last_met_ = scale_ * choice.per_last_met;
  }

  // The value that goes up leans toward that of the updated strategy.
  template <typename Regret>
  HWY_INLINE void train(const Rates& rates) const {
    const Vector foresight = splat(rates.foresight);
    const Vector keep = splat(rates.keep_negative);
    const Vector keep_more = splat(rates.keep_positive - rates.keep_negative);
    value_by([&](std::size_t hand, const ByMove& values) HWY_ATTR {
      ByMove regrets{};
      ByMove gains{};
      ByMove parts{};
      for (int move = 0; move < here_.count(); ++move) {
        regrets[move] = load(here_.template regret<Regret>(move, hand));
        parts[move] = here_.positive(regrets[move]);
      }
      const Vector mean = hn::Div(here_.dot(parts, values), here_.sum(parts));
      for (int move = 0; move < here_.count(); ++move) {
        gains[move] = hn::Sub(values[move], mean);
        const Vector regret =
            hn::MulAdd(keep, regrets[move], hn::MulAdd(keep_more, parts[move], gains[move]));
        store(regret, here_.template regret<Regret>(move, hand));
        parts[move] = here_.positive(regret);
      }
      return hn::MulAdd(foresight, hn::Div(here_.dot(parts, gains), here_.sum(parts)), mean);
    });
  }

  HWY_INLINE void respond() const {
    value_by([&](std::size_t, const ByMove& values) HWY_ATTR { return best(values); });
  }

  // A hand that never gets here is valued at its best move.
  HWY_INLINE void evaluate() const {
    const Vector least = splat(1e-25F);
    value_by([&](std::size_t hand, const ByMove& values) HWY_ATTR {
      ByMove parts{};
      here_.split_by_average(hand, parts);
      return hn::Div(hn::MulAdd(least, best(values), here_.dot(parts, values)),
                     hn::Add(least, here_.sum(parts)));
    });
  }

 private:
  using ByMove = Strategies<Form>::ByMove;
  struct MoveRows {
    const float* met;
    const float* closed;
    const float* later;
    float per_met;
    float per_closed;
  };

  // A fold and a call have one term each.
  HWY_INLINE Vector value(int move, std::size_t hand) const {
    const MoveRows& rows = moves_[move];
    if (Form::kCanFold && move == 0) return hn::Mul(splat(rows.per_met), load(last_met_ + hand));
    if (Form::kCanFold && move == 1)
      return hn::Mul(splat(rows.per_closed), load(rows.closed + hand));
    return hn::MulAdd(
        splat(rows.per_met), load(rows.met + hand),
        hn::MulAdd(splat(rows.per_closed), load(rows.closed + hand), load(rows.later + hand)));
  }

  HWY_INLINE Vector best(const ByMove& values) const {
    Vector most = values[0];
    for (int move = 1; move < here_.count(); ++move) most = hn::Max(most, values[move]);
    return most;
  }

  template <typename Rule>
  HWY_INLINE void value_by(Rule rule) const {
    for (std::size_t hand = 0; hand < here_.length(); hand += kLanes) {
      ByMove values;
      values[0] = value(0, hand);
      for (int move = 1; move < here_.count(); ++move) values[move] = value(move, hand);
      const Vector before =
          hn::MulAdd(splat(per_last_met_), load(last_met_ + hand), load(so_far_ + hand));
      store(hn::MulAdd(splat(scale_), here_.locked_value(rule(hand, values), values, hand), before),
            result_ + hand);
    }
  }

  Strategies<Form> here_;
  std::array<MoveRows, Form::kRoom> moves_;
  const float* last_met_;
  const float* so_far_;
  float* result_;
  float scale_;
  float per_last_met_;
};

}  // namespace explorer::holdem::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
