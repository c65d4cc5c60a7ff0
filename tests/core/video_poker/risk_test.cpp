#include "core/video_poker/exact/hold_values.hpp"
#include "core/video_poker/risk/bankroll_walk.hpp"
#include "core/video_poker/risk/comparison.hpp"
#include "core/video_poker/risk/money.hpp"
#include "core/video_poker/risk/tournament.hpp"
#include "core/video_poker/risk/waiting.hpp"
#include "tests/support/property.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::poker_risk {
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

// Deals real cards, holds the best, and lets each hand draw for itself.
class Machine {
 public:
  Machine(Analysis analysis, const Stakes& stakes)
      : analysis_(std::move(analysis)), stakes_(stakes) {
    for (int index = 0; index < analysis_.game().deck.size(); ++index) deck_.emplace_back(index);
  }

  Round::Pay play() {
    const Game& game = analysis_.game();
    const HoldValues& values = analysis_.values();
    for (std::size_t place = 0; place < 5; ++place)
      std::swap(deck_[place], deck_[place + random_() % (deck_.size() - place)]);
    FiveCards cards{deck_[0], deck_[1], deck_[2], deck_[3], deck_[4]};
    std::ranges::sort(cards);
    const Suiting suiting(game.deck, cards);
    const Deal deal(values.tables().make_group(RankBag(cards)), suiting);
    std::vector<std::int64_t> up_to =
        values.draw_counts(deal, values.best(deal, values.bases(deal), game.royal()));
    std::partial_sum(up_to.begin(), up_to.end(), up_to.begin());
    Round::Pay paid;
    for (int hand = 0; hand < stakes_.play; ++hand) {
      const auto line =
          std::ranges::upper_bound(up_to, static_cast<std::int64_t>(random_() % up_to.back())) -
          up_to.begin();
      if (line < std::ssize(game.lines)) paid.coins += game.pay(game.lines[line]);
      paid.has_royal = paid.has_royal || line == 0;
    }
    for (int made = 0; made < stakes_.doubles && paid.coins <= stakes_.kept_above.value_or(1e99);
         ++made)
      paid.coins *= static_cast<double>(2 * (random_() % 2));
    return paid;
  }

 private:
  Analysis analysis_;
  Stakes stakes_;
  std::mt19937_64 random_{11};
  std::vector<Card> deck_;
};

double four_errors(double chance, int tries) {
  return 4 * std::sqrt(chance * (1 - chance) / tries);
}

Analysis analysis_of(const std::string& id) { return good(analyze(good(find_game(id)))); }

}  // namespace

TEST(Risk, AgreesWithASeededSimulation) {
  constexpr int kSessions = 6000;
  for (const auto& [id, royal] :
       {std::pair("aoguru", 4500.0), {"jacks-9-6", 4000.0}, {"deuces-full-pay", 2e7}}) {
    const OutcomeTable table =
        good(analyze(good(with_pay(good(find_game(id)), "royal", royal)))).outcomes(4000);
    const Session session{.bankroll = 1203, .hands = 3200};
    const Risk risk = good(assess_risk(round_of(table, 5), session));
    const double median = risk.quantile(0.5).value();
    const Simulated seen = simulate(table, session, median, kSessions);
    EXPECT_NEAR(seen.broke, risk.broke, four_errors(risk.broke, kSessions)) << id;
    EXPECT_NEAR(seen.royal_first, risk.royal_first, four_errors(risk.royal_first, kSessions)) << id;
    EXPECT_NEAR(seen.ahead, risk.ahead, four_errors(risk.ahead, kSessions)) << id;
    EXPECT_NEAR(seen.below_median, risk.histogram(median + 1, 1)[0], four_errors(0.5, kSessions))
        << id;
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
  for_each_vector_target([&] {
    const Risk risk = good(assess_risk(round_of(table, 3), session));
    for (std::size_t x = 0; x < 2000; ++x) ASSERT_NEAR(risk.chances[x], now[x], 1e-11) << x;
  });
  EXPECT_THAT(refusal(assess_risk(round_of(table, 3), {2, 10})), HasSubstr("bankroll"));
}

TEST(ManyHands, VariancesMatchTheReferenceAndTheRoundsOwnSpread) {
  const json cases = reference("video-poker-multi-hand")["cases"];
  ASSERT_EQ(cases.size(), 8);
  for (const json& expected : cases) {
    SCOPED_TRACE(expected["id"]);
    const Analysis analysis = analysis_of(expected["id"]);
    const OutcomeTable table = analysis.outcomes(analysis.game().royal());
    EXPECT_NEAR(table.deal_variance, expected["deal_variance"], 1e-6);
    for (const auto& [hands, deviation] : expected["sd_per_hand"].items())
      EXPECT_NEAR(deviation_a_hand(table, std::stoi(hands)), deviation, 1e-6) << hands;
    for (const int hands : {3, 100}) {
      const Round round = good(play_round(analysis, analysis.game().royal(), {hands}));
      EXPECT_NEAR(1 + round.mean_win() / round.bet, expected["return"], 1e-8);
      EXPECT_NEAR(round.deviation() / 5 / std::sqrt(hands),
                  expected["sd_per_hand"][std::to_string(hands)], 1e-5);
    }
  }
}

TEST(ManyHands, RiskAgreesWithASeededSimulation) {
  constexpr int kSessions = 4000;
  // The second has its totals rounded to a grid.
  for (const auto& [id, stakes, session] :
       {std::tuple("jacks-9-6", Stakes{10}, Session{403, 100}),
        {"aoguru", Stakes{50}, Session{1500, 60}},
        {"deuces-full-pay", Stakes{3, 0.02, 2, 100}, Session{300, 100}}}) {
    SCOPED_TRACE(id);
    const Analysis analysis = analysis_of(id);
    const Risk risk =
        good(compare_risks(analysis, analysis.game().royal(), stakes, session)).chosen;
    const int bet = 5 * stakes.play;
    Machine machine(analysis, stakes);
    Simulated seen;
    for (int i = 0; i < kSessions; ++i) {
      double bankroll = session.bankroll;
      double owed = 0;
      bool had_royal = false;
      for (int deal = 0; deal < session.hands && bankroll >= bet; ++deal) {
        const Round::Pay paid = machine.play();
        owed += stakes.cash_back * bet;
        bankroll += paid.coins - bet + 5 * std::round(owed / 5);
        owed -= 5 * std::round(owed / 5);
        had_royal = had_royal || paid.has_royal;
      }
      seen.broke += bankroll < bet ? 1.0 / kSessions : 0;
      seen.royal_first += had_royal ? 1.0 / kSessions : 0;
      seen.ahead += bankroll > session.bankroll ? 1.0 / kSessions : 0;
    }
    EXPECT_NEAR(seen.broke, risk.broke, four_errors(risk.broke, kSessions));
    EXPECT_NEAR(seen.royal_first, risk.royal_first, four_errors(risk.royal_first, kSessions));
    EXPECT_NEAR(seen.ahead, risk.ahead, four_errors(risk.ahead, kSessions));
  }
}

TEST(ManyHands, TheGridOfALongSessionIsCloseToFollowingEveryCoin) {
  const Round round = good(play_round(analysis_of("aoguru"), 4500, {5}));
  const Risk gridded = good(assess_risk(round, {4003, 6000}));
  const std::vector<double> longer =
      good(final_bankrolls({pays_in_units(round, 1, 1e9), 25, 4003, 6000}, {}));
  EXPECT_EQ(gridded.step, 2.5);
  EXPECT_NEAR(gridded.broke, std::accumulate(longer.begin(), longer.begin() + 25, 0.0), 2e-4);
  EXPECT_NEAR(gridded.ahead, std::accumulate(longer.begin() + 4004, longer.end(), 0.0), 2e-4);
}

TEST(ManyHands, RoyalsComeInClusters) {
  const Analysis analysis = analysis_of("jacks-9-6");
  const std::vector<double> chances = royals_a_round(analysis, 4000, 100);
  double mean = 0;
  for (int royals = 0; royals <= 100; ++royals) mean += royals * chances[royals];
  EXPECT_NEAR(100 / mean, 40390.55, 0.01);
  EXPECT_NEAR(chances[100], 4 / 2598960.0, 1e-15);  // The dealt ones.
  EXPECT_GT(RoyalCounts(chances, 403.9).exactly(0), std::exp(-1) + 0.1);
}

TEST(Doubling, LeavesThePayoutAndWidensTheRisk) {
  const OutcomeTable table{{{"royal", 100, 1, 0.01}, {"win", 2, 1, 0.4}, {"nothing", 0, 1, 0.59}}};
  const Round plain = round_of(table, 2);
  const Round doubled = round_of(table, 2, {.doubles = 3, .kept_above = 7});
  EXPECT_NEAR(doubled.mean_win(), plain.mean_win(), 1e-12);
  // The win of 2 becomes 8 one time in four, and the royal is kept.
  EXPECT_NEAR(std::pow(doubled.deviation(), 2), 0.01 * 100 * 100 + 0.1 * 8 * 8 - 1.8 * 1.8, 1e-9);
}

TEST(Ruin, IsTheGamblersForAFavourableCoin) {
  const Round coin{{{2, 0.6}, {0, 0.4}}, 1};
  EXPECT_NEAR(Ruin(coin).chance(5), std::pow(0.4 / 0.6, 5), 1e-10);
  EXPECT_EQ(Ruin(coin).bankroll_for(0.01), 12);
  const Round losing{{{2, 0.49}, {0, 0.51}}, 1};
  EXPECT_EQ(Ruin(losing).chance(1000), 1);
  EXPECT_EQ(Ruin(losing).bankroll_for(0.5), std::nullopt);
  EXPECT_LT(Ruin({losing.pays, 1, 0.03}).chance(1000), 0.01);
}

TEST(Money, FollowsFromThePublishedFigures) {
  const Money money = count_money(analysis_of("jacks-9-6"), 4000, {3, 0.002}, {0.25, 600});
  EXPECT_DOUBLE_EQ(money.bet_an_hour, 2250);
  EXPECT_NEAR(money.win_an_hour, 2250 * (0.995439044 + 0.002 - 1), 1e-5);
  // A cycle loses the royal's pay and the house's edge on its hands.
  EXPECT_NEAR(*money.cycle_cost, 0.25 * (4000 + 40390.55 * 5 * (1 - 0.997439044)), 1e-3);
  EXPECT_NEAR(*money.cycle_hours, 40390.55 / 1800, 1e-4);
  EXPECT_TRUE(money.break_even_royal > 4000 && money.break_even_royal < 4880);
}

TEST(Tournament, MatchesTheGamblersRuinAndTheBinomial) {
  const Round coin{{{10, 0.45}, {0, 0.55}}, 5};
  const double ratio = 0.55 / 0.45;
  for_each_vector_target([&] {
    EXPECT_NEAR(good(chance_of_target(coin, {48, 5000, 20})),
                (1 - std::pow(ratio, 4)) / (1 - std::pow(ratio, 10)), 1e-10);
  });
  EXPECT_NEAR(good(chance_of_target(coin, {20, 3})), 3 * 0.45 * 0.45 * 0.55 + std::pow(0.45, 3),
              1e-12);
  EXPECT_THAT(refusal(chance_of_target(coin, {20, 10, 20})), HasSubstr("above the bankroll"));
}

TEST(Tournament, ATargetThatOnlyARoyalReachesCallsForTheMostRoyals) {
  const TargetChances found = good(search_tournament(analysis_of("aoguru"), 4500, {}, {4400, 20}));
  EXPECT_NEAR(found.chosen.chance, 20 / 39349.55, 1e-6);
  EXPECT_NEAR(found.best.chance, 20 / 25430.0, 2e-6);
  EXPECT_GT(found.best.strategy_royal, 1e6);
}

}  // namespace explorer::test::poker_risk
