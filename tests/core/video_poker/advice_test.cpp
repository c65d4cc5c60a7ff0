#include "core/video_poker/advice/strategy_card.hpp"
#include "core/video_poker/risk/risk.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::poker_advice {
namespace {

using namespace video_poker;

struct Simulated {
  double broke = 0;
  double royal_first = 0;
  double ahead = 0;
  double below_median = 0;
};

Simulated simulate(const OutcomeTable& table, const Session& session, double median, int sessions) {
  std::mt19937_64 random(7);
  std::vector<Outcome> commonest = table.outcomes;
  std::ranges::sort(commonest, std::greater(), &Outcome::count);
  Simulated seen;
  for (int i = 0; i < sessions; ++i) {
    double bankroll = session.bankroll;
    const Outcome* royal = &*std::ranges::find(commonest, "royal", &Outcome::name);
    bool had_royal = false;
    for (int hand = 0; hand < session.hands && bankroll >= 5; ++hand) {
      const Outcome* outcome = commonest.data();
      for (auto draw = static_cast<std::int64_t>(random() % table.total); draw >= outcome->count;
           ++outcome)
        draw -= outcome->count;
      bankroll += outcome->pay - 5;
      had_royal = had_royal || outcome == royal;
    }
    seen.broke += bankroll < 5 ? 1.0 / sessions : 0;
    seen.royal_first += had_royal ? 1.0 / sessions : 0;
    seen.ahead += bankroll > session.bankroll ? 1.0 / sessions : 0;
    seen.below_median += bankroll <= median ? 1.0 / sessions : 0;
  }
  return seen;
}

}  // namespace

TEST(StrategyCard, ComesWithinTwoHundredthsOfAPointInFiftyLines) {
  for (const auto& [id, perfect] : {std::pair("jacks-9-6", 0.9954390437),
                                    {"deuces-full-pay", 1.007619612},
                                    {"aoguru", 0.94376349}}) {
    const Analysis analysis = good(analyze(good(find_game(id))));
    const StrategyCard card = good(strategy_card(analysis, analysis.game().royal()));
    EXPECT_LT(card.loss, 0.0002) << id;
    EXPECT_NEAR(analysis.curve().expected_return(card.play, analysis.game().royal()) + card.loss,
                perfect, 1e-8)
        << id;
    for (const CardSection& section : card.sections) EXPECT_LE(section.lines.size(), 50) << id;
    EXPECT_EQ(card.sections[0].lines[0].text().text(), "dealt royal flush");
    for (const CardException& exception : card.exceptions) {
      EXPECT_EQ(
          analysis.analyze_hand(exception.example, analysis.game().royal()).holds.front().hold,
          exception.best_hold);
    }
  }
}

TEST(Risk, AgreesWithASeededSimulation) {
  constexpr int kSessions = 6000;
  for (const auto& [id, royal] :
       {std::pair("aoguru", 4500.0), {"jacks-9-6", 4000.0}, {"deuces-full-pay", 2e7}}) {
    const OutcomeTable table =
        good(analyze(good(with_pay(good(find_game(id)), "royal", royal)))).outcomes(4000);
    const Session session{.bankroll = 1203, .hands = 3200};
    const Risk risk = good(assess_risk(table, 5, session));
    const double median = risk.quantile(0.5).value();
    const Simulated seen = simulate(table, session, median, kSessions);
    const auto four_errors = [](double chance) {
      return 4 * std::sqrt(chance * (1 - chance) / kSessions);
    };
    EXPECT_NEAR(seen.broke, risk.broke, four_errors(risk.broke)) << id;
    EXPECT_NEAR(seen.royal_first, risk.royal_first, four_errors(risk.royal_first)) << id;
    EXPECT_NEAR(seen.ahead, risk.ahead, four_errors(risk.ahead)) << id;
    EXPECT_NEAR(seen.below_median, risk.histogram(median + 1, 1)[0], four_errors(0.5)) << id;
  }
}

TEST(Risk, AgreesWithFollowingEveryHand) {
  const OutcomeTable table{{{"royal", 70, 1, 0.01}, {"win", 4, 1, 0.55}, {"nothing", 0, 1, 0.44}}};
  const Session session{.bankroll = 40, .hands = 1700};
  std::vector<double> now(9000);
  now[40] = 1;
  for (int hand = 0; hand < session.hands; ++hand) {
    std::vector<double> next(now.size());
    std::copy_n(now.begin(), 3, next.begin());
    for (const Outcome& outcome : table.outcomes) {
      for (int x = 3; x + outcome.pay < 9000; ++x)
        next[x - 3 + static_cast<int>(outcome.pay)] += now[x] * outcome.probability;
    }
    now = next;
  }
  const Risk risk = good(assess_risk(table, 3, session));
  for (std::size_t x = 0; x < 2000; ++x) ASSERT_NEAR(risk.chances[x], now[x], 1e-11) << x;
  EXPECT_THAT(refusal(assess_risk(table, 3, {2, 10})), HasSubstr("bankroll"));
}

}  // namespace explorer::test::poker_advice
