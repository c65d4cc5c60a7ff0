// The hot loop of blackjack: a dealer plan, evaluated for one removal set in each vector lane.

#include "core/blackjack/exact/dealer.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/blackjack/exact/dealer.cpp"
#include <hwy/aligned_allocator.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace explorer::blackjack::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::ScalableTag<double>;

// Four vectors a row: they share each term's loads and hide the latency of the sums.
constexpr std::size_t kVectors = 4;

class DealerBatch {
 public:
  DealerBatch(const DealerPlan& plan, const Shoe& shoe)
      : plan_(plan),
        shoe_(shoe),
        depletion_(shoe.infinite ? 0 : 1),
        memory_(hwy::AllocateAligned<double>((kProducts + plan.steps.size() + 1) * width())),
        reciprocals_(shoe.size() + 1) {
    // A draw from an empty shoe only arises in terms that are zero already.
    for (int left = 0; left <= shoe.size(); ++left) {
      double product = 1;
      for (int draws = 0; draws <= DealerPlan::kMostDraws; ++draws) {
        reciprocals_[left][draws] = 1 / product;
        product *= std::max(1, left - depletion_ * draws);
      }
    }
  }

  static std::size_t width() { return kVectors * hn::Lanes(Doubles()); }

  void evaluate(std::span<const Hand> removed, DealerTotals* totals) {
    load(removed);
    multiply_out();
    std::fill_n(row(kTotals), (kProducts - kTotals) * width(), 0.0);
    for (const DealerPlan::Run& run : plan_.runs) add(run);
    for (std::size_t lane = 0; lane < removed.size(); ++lane) {
      for (std::size_t total = 0; total < totals->size(); ++total)
        totals[lane][total] = row(kTotals + total)[lane];
    }
  }

 private:
  // The first row of each part of the memory, after the ten rows of counts.
  static constexpr std::size_t kReciprocals = kValueCount;
  static constexpr std::size_t kTotals = kReciprocals + DealerPlan::kMostDraws + 1;
  static constexpr std::size_t kProducts = kTotals + std::tuple_size_v<DealerTotals>;

  double* row(std::size_t index) const { return memory_.get() + index * width(); }

  void load(std::span<const Hand> removed) {
    const int shoe_size = shoe_.size();
    for (std::size_t lane = 0; lane < width(); ++lane) {
      const Hand& gone = removed[std::min(lane, removed.size() - 1)];
      for (const Value card : kValues)
        row(points(card) - 1)[lane] = shoe_.counts[card] - depletion_ * gone.count(card);
      const auto& reciprocals = reciprocals_[shoe_size - depletion_ * gone.size()];
      for (int draws = 1; draws <= DealerPlan::kMostDraws; ++draws)
        row(kReciprocals + draws)[lane] = reciprocals[draws];
    }
  }

  void multiply_out() {
    const Doubles d;
    double* product = row(kProducts);
    std::fill_n(product, width(), 1.0);
    for (const DealerPlan::Step& step : plan_.steps) {
      product += width();
      const double* from = row(kProducts + step.from);
      const double* count = row(points(step.card) - 1);
      const auto drawn = hn::Set(d, depletion_ * step.drawn);
      for (std::size_t at = 0; at < width(); at += hn::Lanes(d)) {
        hn::Store(hn::Mul(hn::Load(d, from + at), hn::Sub(hn::Load(d, count + at), drawn)), d,
                  product + at);
      }
    }
  }

  void add(const DealerPlan::Run& run) {
    const Doubles d;
    const std::size_t n = hn::Lanes(d);
    const double* products = row(kProducts);
    auto sum0 = hn::Zero(d);
    auto sum1 = sum0;
    auto sum2 = sum0;
    auto sum3 = sum0;
    for (const DealerPlan::Term& term : run.terms) {
      const double* low = products + term.low * width();
      const double* high = products + term.high * width();
      const auto orders = hn::Set(d, term.orders);
      sum0 = hn::MulAdd(hn::Mul(orders, hn::Load(d, low)), hn::Load(d, high), sum0);
      sum1 = hn::MulAdd(hn::Mul(orders, hn::Load(d, low + n)), hn::Load(d, high + n), sum1);
      sum2 = hn::MulAdd(hn::Mul(orders, hn::Load(d, low + 2 * n)), hn::Load(d, high + 2 * n), sum2);
      sum3 = hn::MulAdd(hn::Mul(orders, hn::Load(d, low + 3 * n)), hn::Load(d, high + 3 * n), sum3);
    }
    const double* reciprocal = row(kReciprocals + run.draws);
    double* total = row(kTotals + run.total - 17);
    add_product(sum0, reciprocal, total);
    add_product(sum1, reciprocal + n, total + n);
    add_product(sum2, reciprocal + 2 * n, total + 2 * n);
    add_product(sum3, reciprocal + 3 * n, total + 3 * n);
  }

  static void add_product(hn::Vec<Doubles> sum, const double* factor, double* total) {
    const Doubles d;
    hn::Store(hn::MulAdd(sum, hn::Load(d, factor), hn::Load(d, total)), d, total);
  }

  const DealerPlan& plan_;
  const Shoe& shoe_;
  int depletion_;
  decltype(hwy::AllocateAligned<double>(0)) memory_;
  std::vector<std::array<double, DealerPlan::kMostDraws + 1>> reciprocals_;  // By cards left.
};

void evaluate_plan(const DealerPlan& plan, const Shoe& shoe, std::span<const Hand> removed,
                   DealerTotals* totals) {
  DealerBatch batch(plan, shoe);
  for (std::size_t at = 0; at < removed.size(); at += DealerBatch::width()) {
    batch.evaluate(removed.subspan(at, std::min(DealerBatch::width(), removed.size() - at)),
                   totals + at);
  }
}

}  // namespace explorer::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace explorer::blackjack {

HWY_EXPORT(evaluate_plan);

std::vector<DealerTotals> dealer_totals(const DealerPlan& plan, const Shoe& shoe,
                                        std::span<const Hand> removed) {
  std::vector<DealerTotals> totals(removed.size());
  if (removed.empty()) return totals;
  HWY_DYNAMIC_DISPATCH(evaluate_plan)(plan, shoe, shoe.infinite ? removed.first(1) : removed,
                                      totals.data());
  if (shoe.infinite) std::fill(totals.begin() + 1, totals.end(), totals.front());
  return totals;
}

}  // namespace explorer::blackjack
#endif
