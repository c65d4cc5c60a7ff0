// The hot loop of blackjack: a dealer plan, evaluated for one removal set in each vector lane.

#include "core/blackjack/exact/dealer.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/blackjack/exact/dealer.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace explorer::blackjack::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::CappedTag<double, 8>;

// Four vectors a row: they share each term's loads and hide the latency of the sums.
constexpr std::size_t kLanes = hn::MaxLanes(Doubles());
constexpr std::size_t kWidth = 4 * kLanes;
constexpr int kExtras = std::tuple_size_v<PerExtraPairCard<double>>;

// One figure for each removal set of a batch.
struct alignas(kLanes * sizeof(double)) Lanes {
  std::array<double, kWidth> of;

  HWY_INLINE hn::Vec<Doubles> operator[](std::size_t at) const {
    return hn::Load(Doubles(), &of[at]);
  }
  HWY_INLINE void set(std::size_t at, hn::Vec<Doubles> part) {
    hn::Store(part, Doubles(), &of[at]);
  }
};

class DealerBatch {
 public:
  DealerBatch(const DealerPlan& plan, const Stock& stock)
      : plan_(plan), stock_(stock), products_(plan.steps.size() + 1) {
    products_.front().of.fill(1);
  }

  void totals(std::span<const Hand> removed, DealerTotals* totals) {
    load(removed, 0);
    for (std::size_t total = 0; total < totals->size(); ++total) {
      Lanes chances{};
      for (const DealerPlan::Run& run : plan_.runs[total]) add(run, per_order_[run.draws], chances);
      for (std::size_t lane = 0; lane < removed.size(); ++lane)
        totals[lane][total] = chances.of[lane];
    }
  }

  // The plan leaves out the pair's value, so its terms serve for every number of pair cards gone.
  void setbacks(std::span<const Hand> hands, Value pair, PerExtraPairCard<double>* setbacks) {
    load(hands, kExtras);
    for (int copies = 0; copies <= plan_.most_copies; ++copies)
      std::fill(&sums_[copies][copies], &sums_[copies][plan_.most_draws] + 1, Lanes{});
    std::array<int, kWidth> mine{};
    std::ranges::transform(hands, mine.begin(), &Hand::total);
    const int lowest = std::ranges::min(std::span(mine).first(hands.size()));
    for (int total = std::max(17, lowest); total <= 21; ++total) {
      Lanes weights;
      for (std::size_t lane = 0; lane < kWidth; ++lane)
        weights.of[lane] = std::clamp(total - mine[lane] + 1, 0, 2);
      for (const DealerPlan::Run& run : plan_.runs[total - 17])
        add(run, weights, sums_[run.copies][run.draws]);
    }
    for (int extra = 1; extra <= kExtras; ++extra) {
      const Lanes setback = put_back(pair, extra);
      for (std::size_t lane = 0; lane < hands.size(); ++lane)
        setbacks[lane][extra - 1] = setback.of[lane];
    }
  }

 private:
  void load(std::span<const Hand> removed, int extra_draws) {
    const Doubles d;
    const hn::Rebind<std::int32_t, Doubles> whole;
    using Gone = std::array<std::int32_t, kWidth>;
    PerValue<Gone> gone;
    Gone all_gone{};
    for (std::size_t lane = 0; lane < removed.size(); ++lane) {
      for (const Value card : kValues) gone[card][lane] = removed[lane].count(card);
      all_gone[lane] = removed[lane].size();
    }
    const auto one = hn::Set(d, 1);
    const auto depletion = hn::Set(d, stock_.depletion());
    for (std::size_t at = 0; at < kWidth; at += kLanes) {
      const auto left = [&](double before, const Gone& taken) HWY_ATTR {
        return hn::NegMulAdd(depletion, hn::PromoteTo(d, hn::LoadU(whole, &taken[at])),
                             hn::Set(d, before));
      };
      for (const Value card : kValues) counts_[card].set(at, left(stock_.counts[card], gone[card]));
      // A draw from an empty shoe only arises in terms that are zero already.
      auto size = left(stock_.size, all_gone);
      auto orders = one;
      for (int draws = 0; draws < plan_.most_draws + extra_draws; ++draws) {
        orders = hn::Mul(orders, hn::Max(one, size));
        size = hn::Sub(size, depletion);
      }
      auto per_order = hn::Div(one, orders);
      for (int draws = plan_.most_draws + extra_draws; draws > 0; --draws) {
        per_order_[draws].set(at, per_order);
        size = hn::Add(size, depletion);
        per_order = hn::Mul(per_order, hn::Max(one, size));
      }
    }
    multiply_out();
  }

  void multiply_out() {
    const double depletion = stock_.depletion();
    Lanes* const products = products_.data();
    Lanes* product = products;
    for (const DealerPlan::Step& step : plan_.steps) {
      const Lanes& from = products[step.from];
      const Lanes& count = counts_[step.card];
      const auto drawn = hn::Set(Doubles(), depletion * step.drawn);
      ++product;
      for (std::size_t at = 0; at < kWidth; at += kLanes)
        product->set(at, hn::Mul(from[at], hn::Sub(count[at], drawn)));
    }
  }

  HWY_INLINE void add(const DealerPlan::Run& run, const Lanes& factor, Lanes& total) const {
    auto sum0 = hn::Zero(Doubles());
    auto sum1 = sum0;
    auto sum2 = sum0;
    auto sum3 = sum0;
    for (const DealerPlan::Term& term : plan_.terms_of(run)) {
      const Lanes& low = products_[term.low];
      const Lanes& high = products_[term.high];
      const auto orders = hn::Set(Doubles(), term.orders);
      sum0 = hn::MulAdd(hn::Mul(orders, low[0]), high[0], sum0);
      sum1 = hn::MulAdd(hn::Mul(orders, low[kLanes]), high[kLanes], sum1);
      sum2 = hn::MulAdd(hn::Mul(orders, low[2 * kLanes]), high[2 * kLanes], sum2);
      sum3 = hn::MulAdd(hn::Mul(orders, low[3 * kLanes]), high[3 * kLanes], sum3);
    }
    total.set(0, hn::MulAdd(sum0, factor[0], total[0]));
    total.set(kLanes, hn::MulAdd(sum1, factor[kLanes], total[kLanes]));
    total.set(2 * kLanes, hn::MulAdd(sum2, factor[2 * kLanes], total[2 * kLanes]));
    total.set(3 * kLanes, hn::MulAdd(sum3, factor[3 * kLanes], total[3 * kLanes]));
  }

  // Gives the sums their pair cards and their denominators, by Horner's rule.
  Lanes put_back(Value pair, int extra) const {
    const Doubles d;
    Lanes result{};
    for (int copies = plan_.most_copies; copies >= 0; --copies) {
      const auto gone = hn::Set(d, stock_.depletion() * (extra + copies));
      for (std::size_t at = 0; at < kWidth; at += kLanes) {
        auto sum = hn::Mul(result[at], hn::Sub(counts_[pair][at], gone));
        for (int draws = std::max(1, copies); draws <= plan_.most_draws; ++draws)
          sum = hn::MulAdd(sums_[copies][draws][at], per_order_[extra + draws][at], sum);
        result.set(at, sum);
      }
    }
    for (std::size_t at = 0; at < kWidth; at += kLanes)
      result.set(at, hn::Div(result[at], per_order_[extra][at]));
    return result;
  }

  template <typename T>
  using PerDraws = std::array<T, DealerPlan::kMostDraws + 1>;

  PerValue<Lanes> counts_;
  std::array<Lanes, DealerPlan::kMostDraws + kExtras + 1> per_order_;  // By the cards drawn.
  PerDraws<PerDraws<Lanes>> sums_;  // By the pair cards drawn, and by all that are.
  const DealerPlan& plan_;
  const Stock& stock_;
  std::vector<Lanes> products_;
};

void evaluate_totals(const DealerPlan& plan, const Stock& stock, std::span<const Hand> removed,
                     DealerTotals* totals) {
  DealerBatch batch(plan, stock);
  for (std::size_t at = 0; at < removed.size(); at += kWidth)
    batch.totals(removed.subspan(at, std::min(kWidth, removed.size() - at)), totals + at);
}

void evaluate_setbacks(const DealerPlan& plan, const Stock& stock, std::span<const Hand> hands,
                       Value pair, PerExtraPairCard<double>* setbacks) {
  DealerBatch batch(plan, stock);
  for (std::size_t at = 0; at < hands.size(); at += kWidth)
    batch.setbacks(hands.subspan(at, std::min(kWidth, hands.size() - at)), pair, setbacks + at);
}

}  // namespace explorer::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace explorer::blackjack {

HWY_EXPORT(evaluate_totals);
HWY_EXPORT(evaluate_setbacks);

std::vector<DealerTotals> dealer_totals(const DealerPlan& plan, const Stock& stock,
                                        std::span<const Hand> removed) {
  std::vector<DealerTotals> totals(removed.size());
  if (removed.empty()) return totals;
  const bool is_infinite = stock.kind == Stock::Kind::infinite;
  HWY_DYNAMIC_DISPATCH(evaluate_totals)(plan, stock, is_infinite ? removed.first(1) : removed,
                                        totals.data());
  if (is_infinite) std::fill(totals.begin() + 1, totals.end(), totals.front());
  return totals;
}

std::vector<PerExtraPairCard<double>> dealer_setbacks(const DealerPlan& plan, const Stock& stock,
                                                      std::span<const Hand> hands, Value pair) {
  std::vector<PerExtraPairCard<double>> setbacks(hands.size());
  HWY_DYNAMIC_DISPATCH(evaluate_setbacks)(plan.without(pair), stock, hands, pair, setbacks.data());
  return setbacks;
}

}  // namespace explorer::blackjack
#endif
