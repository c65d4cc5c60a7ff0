#include <tbb/global_control.h>

#include "core/blackjack/exact/rule_effects.hpp"
#include "tests/core/blackjack/any_rules.hpp"
#include "tests/core/blackjack/oracle.hpp"
#include "tests/core/blackjack/tables.hpp"
#include "tests/support/property.hpp"

namespace explorer::test::blackjack_properties {
namespace {

using namespace blackjack;

// A few values only, grown until it is just large enough, which is where a shoe could run out.
Shoe small_shoe(const Rules& rules, const std::vector<Value>& values) {
  Shoe shoe;
  for (const Value card : values) shoe.counts[card] += 1;
  while (!validate(rules, shoe)) ++shoe.counts[any_one_of(values)];
  return shoe;
}

std::vector<Value> any_values() {
  return {kValues[any_int(0, 9)], kValues[any_int(0, 9)], kValues[any_int(3, 9)],
          kValues[any_int(7, 9)]};
}

void check_explanation(const Decision& decision, const Explanation& explanation) {
  double chance = 0;
  double hit = 0;
  for (const Explanation::Draw& draw : explanation.draws) {
    chance += draw.chance;
    hit += draw.chance * draw.after_hit;
  }
  RC_ASSERT(std::abs(chance - 1) < 1e-9);
  RC_ASSERT(std::abs(hit - *decision.ev[Action::hit]) < 1e-9);
  RC_ASSERT(std::abs(explanation.win - explanation.lose - *decision.ev[Action::stand]) < 1e-9);
}

}  // namespace

TEST(Blackjack, AgreesWithPlayingEveryCardOut) {
  check_property(150, [] {
    Rules rules = any_rules();
    // With resplits, CDP picks a strategy for each term of a sum, which no table can play out.
    if (rules.split_strategy == SplitStrategy::cdp)
      rules.split_hands = std::min(rules.split_hands, 2);
    const std::vector<Value> values = any_values();
    const Shoe shoe = small_shoe(rules, values);
    const Value upcard = any_one_of(values);
    const Value first = any_one_of(values);
    const Hand hand{first, any_int(0, 2) > 0 ? first : any_one_of(values)};
    const auto decision = good(analyze(rules, shoe)).decide(hand, upcard);
    RC_PRE(decision.has_value());
    BlackjackOracle oracle(rules, shoe, upcard);
    for (const Action action : {Action::stand, Action::hit, Action::double_down, Action::split}) {
      if (decision->ev[action])
        RC_ASSERT(std::abs(*decision->ev[action] - oracle.ev(hand, action)) < 1e-10);
    }
  });
}

TEST(Blackjack, EveryRowIsFiniteAndItsExplanationAddsUp) {
  check_property(60, [] {
    const Rules rules = any_rules();
    const Analysis analysis = good(analyze(rules, small_shoe(rules, any_values())));
    RC_ASSERT(std::isfinite(analysis.overall_ev()));
    for (const GridColumn& column : strategy_grid(analysis)) {
      for (const GridCell& cell : column) {
        for (const auto& ev : cell.decision.ev) RC_ASSERT(std::isfinite(ev.value_or(0)));
        if (cell.row.kind != Row::Kind::blackjack && cell.row != Row{Row::Kind::pair, 1} &&
            cell.decision.ev[Action::hit])
          check_explanation(cell.decision, cell.explanation);
      }
    }
  });
}

TEST(Blackjack, EveryVectorTargetAgreesWithTheScalarOne) {
  std::vector<double> scalar;
  for_each_vector_target([&] {
    const Analysis analysis =
        analysis_of(setup_of({{"decks", 2}, {"soft17", "hit"}, {"split-strategy", "cdp"}}));
    std::vector<double> evs{analysis.overall_ev()};
    for (const GridColumn& column : strategy_grid(analysis)) {
      for (const GridCell& cell : column) evs.push_back(*cell.decision.ev[cell.decision.best()]);
    }
    if (scalar.empty()) scalar = evs;
    EXPECT_THAT(evs, testing::Pointwise(testing::DoubleNear(1e-13), scalar));
  });
}

TEST(Blackjack, ThreadsDoNotChangeTheResult) {
  const double with_all = analysis_of({}).overall_ev();
  const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
  EXPECT_EQ(analysis_of({}).overall_ev(), with_all);
}

TEST(Blackjack, RuleEffectsAreDifferencesOfReferenceEdges) {
  const auto effects = rule_effects({}, analysis_of({}).overall_ev(), Setting::soft17);
  ASSERT_EQ(effects.size(), 1);
  EXPECT_NEAR(effects[0].change, -0.006153891229248358 + 0.0040287023611541364, 1e-9);
}

}  // namespace explorer::test::blackjack_properties
