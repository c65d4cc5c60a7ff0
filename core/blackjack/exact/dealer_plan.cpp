#include "core/blackjack/exact/dealer_plan.hpp"

#include <algorithm>

#include "core/blackjack/allowed.hpp"
#include "core/blackjack/exact/hand_graph.hpp"

namespace explorer::blackjack {
namespace {

class PlanMaker {
 public:
  // The product `from`, times the next factor of `card`. A step is added if it is new.
  std::uint16_t times(std::uint16_t from, Value card, int drawn) {
    if (longer_[from][card] == 0) {
      plan_.steps.push_back({from, card, static_cast<std::uint8_t>(drawn)});
      longer_[from][card] = static_cast<std::uint16_t>(plan_.steps.size());
      longer_.emplace_back();
    }
    return longer_[from][card];
  }

  // The product for the drawn cards from `first` to `last`.
  std::uint16_t product_of(const Hand& drawn, Value first, Value last) {
    std::uint16_t product = 0;
    for (const Value card : std::span(kValues).first(points(last)).subspan(points(first) - 1)) {
      for (int copy = 0; copy < drawn.count(card); ++copy) product = times(product, card, copy);
    }
    return product;
  }

  // The terms of a run must come together.
  void add(int total, int draws, int copies, DealerPlan::Term term) {
    std::vector<DealerPlan::Run>& runs = plan_.runs[total - 17];
    if (runs.empty() || runs.back().draws != draws || runs.back().copies != copies)
      runs.push_back({draws, copies, plan_.terms.size(), 0});
    ++runs.back().size;
    plan_.terms.push_back(term);
    plan_.most_draws = std::max(plan_.most_draws, draws);
    plan_.most_copies = std::max(plan_.most_copies, copies);
  }

  DealerPlan take() { return std::move(plan_); }

 private:
  DealerPlan plan_;
  std::vector<PerValue<std::uint16_t>> longer_ = std::vector<PerValue<std::uint16_t>>(1);
};

DealerPlan make_plan(Value upcard, Soft17 soft17) {
  const HandGraph& graph = HandGraph::get();
  std::array<std::vector<HandId>, 5> endings;  // By total, and shortest first as the graph is.
  std::vector<double> orders(graph.size());
  orders[HandGraph::kEmpty] = 1;
  for (HandId id = 0; id < graph.size(); ++id) {
    if (orders[id] == 0) continue;
    const Hand hand = graph.hand(id).with(upcard);
    if (dealer_draws(hand, soft17)) {
      for (const Value card : std::span(kValues).first(safe_cards(hand)))
        orders[graph.next(id, card)] += orders[id];
    } else if (!hand.is_blackjack()) {
      endings[hand.total() - 17].push_back(id);
    }
  }
  PlanMaker maker;
  for (int total = 17; total <= 21; ++total) {
    for (const HandId id : endings[total - 17]) {
      const Hand& drawn = graph.hand(id);
      maker.add(total, drawn.size(), 0,
                {orders[id], maker.product_of(drawn, Value::ace, Value::three),
                 maker.product_of(drawn, Value::four, Value::ten)});
    }
  }
  return maker.take();
}

PerValue<DealerPlan> make_plans(Soft17 soft17) {
  PerValue<DealerPlan> plans;
  for (const Value upcard : kValues) plans[upcard] = make_plan(upcard, soft17);
  return plans;
}

}  // namespace

const DealerPlan& DealerPlan::get(Value upcard, Soft17 soft17) {
  if (soft17 == Soft17::stand) {
    static const PerValue<DealerPlan> standing = make_plans(Soft17::stand);
    return standing[upcard];
  }
  static const PerValue<DealerPlan> hitting = make_plans(Soft17::hit);
  return hitting[upcard];
}

DealerPlan DealerPlan::without(Value card) const {
  struct Product {
    std::uint16_t kept = 0;
    int copies = 0;
  };
  PlanMaker maker;
  std::vector<Product> products(1);
  products.reserve(steps.size() + 1);
  for (const Step& step : steps) {
    const auto [kept, copies] = products[step.from];
    products.push_back(step.card == card
                           ? Product{kept, copies + 1}
                           : Product{maker.times(kept, step.card, step.drawn), copies});
  }
  std::array<std::vector<Term>, kMostDraws + 1> by_copies;
  for (int total = 17; total <= 21; ++total) {
    for (const Run& run : runs[total - 17]) {
      for (const auto& [orders, low, high] : terms_of(run)) {
        by_copies[products[low].copies + products[high].copies].push_back(
            {orders, products[low].kept, products[high].kept});
      }
      for (int copies = 0; copies <= run.draws; ++copies) {
        for (const Term& term : by_copies[copies]) maker.add(total, run.draws, copies, term);
        by_copies[copies].clear();
      }
    }
  }
  return maker.take();
}

}  // namespace explorer::blackjack
