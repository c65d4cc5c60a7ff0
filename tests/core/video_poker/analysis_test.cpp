#include "core/video_poker/advice/reasons.hpp"
#include "core/video_poker/exact/best_holds.hpp"
#include "core/video_poker/risk/waiting.hpp"
#include "tests/core/video_poker/oracle.hpp"
#include "tests/support/property.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::poker_analysis {
namespace {

using namespace video_poker;

Analysis analysis_of(const std::string& id) { return good(analyze(good(find_game(id)))); }

struct Held {
  std::string cards;
  double ev;
};

Held best_hold(const Analysis& analysis, const std::string& hand, double strategy_royal) {
  const FiveCards cards = good(parse_hand(hand, analysis.game().deck));
  const HoldResult best = analysis.analyze_hand(cards, strategy_royal).holds.front();
  return {to_string(held_cards(cards, best.hold)), best.ev};
}

}  // namespace

TEST(VideoPoker, AoguruMatchesAllPublishedRows) {
  const json expected = reference("aoguru");
  const Analysis analysis = analysis_of("aoguru");
  const Curve& curve = analysis.curve();
  ASSERT_EQ(expected["curve"].size(), 40);
  for (const json& row : expected["curve"]) {
    const Step& step = curve.at(row["strategy_royal"]);
    EXPECT_NEAR(step.royal_chance * deal_count(analysis.game().deck),
                row["royals_per_2869685_deals"], 0.01)
        << row;
    EXPECT_NEAR(*step.royal_every(), row["royal_every"], 1) << row;
    EXPECT_NEAR(100 * curve.expected_return(step, 4500), row["return_percent"], 0.01) << row;
  }
  const json& exact = expected["exact"];
  EXPECT_NEAR(curve.expected_return(curve.at(4500), 4500), exact["at_4500"]["return"], 5e-9);
  EXPECT_NEAR(*curve.at(4500).royal_every(), exact["at_4500"]["royal_every"], 5e-5);
  EXPECT_NEAR(curve.expected_return(curve.at(0), 4500), exact["at_strategy_0"]["return"], 5e-9);
  EXPECT_NEAR(*curve.at(0).royal_every(), exact["at_strategy_0"]["royal_every"], 5e-3);
  EXPECT_NEAR(*curve.at(2500).royal_every(), exact["royal_every_at_2500"], 5e-3);
  EXPECT_NEAR(*curve.at(10000).royal_every(), exact["royal_every_at_10000"], 5e-3);
  EXPECT_NEAR(curve.break_even_royal(), exact["break_even_royal"], 5e-3);
  EXPECT_NEAR(*curve.steps().back().royal_every(), exact["least_possible_royal_every"], 5e-3);
}

TEST(VideoPoker, AoguruMatchesAllReferenceHands) {
  const json hands = reference("aoguru")["hands"];
  const Analysis analysis = analysis_of("aoguru");
  ASSERT_EQ(hands.size(), 16);
  for (const json& hand : hands) {
    const Held held = best_hold(analysis, hand["hand"], hand["strategy_royal"]);
    EXPECT_EQ(held.cards, hand["best_hold"].get<std::string>());
    EXPECT_NEAR(held.ev, hand["ev"], 1e-6) << hand;
  }
}

TEST(VideoPoker, AllGamesMatchTheReference) {
  const json games = reference("video-poker-games")["games"];
  ASSERT_EQ(games.size(), 14);
  for (const json& game : games) {
    SCOPED_TRACE(game["id"]);
    const Analysis analysis = analysis_of(game["id"]);
    const double royal = analysis.game().royal();
    const OutcomeTable table = analysis.outcomes(royal);
    EXPECT_NEAR(table.expected_return, game["return"], 1e-9);
    EXPECT_NEAR(analysis.curve().expected_return(analysis.curve().at(royal), royal), game["return"],
                1e-9);
    EXPECT_NEAR(table.variance / game["variance"].get<double>(), 1, 1e-3);
    EXPECT_NEAR(table.outcomes[0].probability * game["royal_every"].get<double>(), 1, 1e-3);
    if (!game.contains("published_combinations")) continue;
    EXPECT_EQ(table.total, game["published_combinations"]["total"]);
    for (const Outcome& outcome : table.outcomes)
      EXPECT_EQ(outcome.count, game["published_combinations"][outcome.name]) << outcome.name;
  }
}

TEST(VideoPoker, TheFurtherGamesAreBuiltInAndMatchTheReference) {
  const json cases = reference("video-poker-more-games")["cases"];
  ASSERT_EQ(cases.size(), 28);
  for (const json& expected : cases) {
    SCOPED_TRACE(expected["id"]);
    const Analysis analysis = analysis_of(expected["id"]);
    EXPECT_EQ(analysis.game(), good(read_game(expected["game"].dump())));
    const double royal = analysis.game().royal();
    const OutcomeTable table = analysis.outcomes(royal);
    EXPECT_NEAR(table.expected_return, expected["return"], 1e-9);
    EXPECT_NEAR(analysis.curve().expected_return(analysis.curve().at(royal), royal),
                expected["return"], 1e-9);
    EXPECT_NEAR(table.variance, expected["variance"], 1e-6);
    EXPECT_NEAR(table.deal_variance, expected["deal_variance"], 1e-6);
    EXPECT_NEAR(*analysis.curve().at(royal).royal_every(), expected["royal_every"], 1e-3);
  }
}

// The curve never values a deal's 32 holds, and the outcomes always do.
TEST(VideoPoker, TheCurveAgreesWithPlayingEveryDealOnRandomPayTables) {
  check_property(12, [] {
    Game game = built_in_games()[any_int(0, static_cast<int>(built_in_games().size()) - 1)];
    game.deck.jokers = any_int(0, 2);
    for (const PayLine& line : Game(game).lines)
      game = good(with_pay(game, line.name, any_int(0, 2) == 0 ? 0 : any_int(0, 400) / 8.0));
    // A pay this large does not fit the vectors' doubles.
    if (any_int(0, 3) == 0) game = good(with_pay(game, "straight-flush", 1e6));
    const Analysis analysis = good(analyze(game));
    for (const int value : {0, any_int(0, 100), any_int(0, 200'000)}) {
      const OutcomeTable table = analysis.outcomes(value);
      for_each_vector_target([&] {
        const Curve curve = good(analyze(game, &analysis)).curve();
        EXPECT_NEAR(curve.at(value).royal_chance, table.outcomes[0].probability, 1e-16);
        EXPECT_NEAR(curve.expected_return(curve.at(value), game.royal()), table.expected_return,
                    1e-10);
      });
    }
  });
}

// Ties are where rounding would show: at a threshold of the curve, and among pays that are alike.
TEST(VideoPoker, VectorsChooseTheHoldsThatWholeNumbersDo) {
  check_property(6, [] {
    Game game = built_in_games()[any_int(0, static_cast<int>(built_in_games().size()) - 1)];
    game.deck.jokers = any_int(0, 2);
    const double unit = any_bool() ? 0.125 : 19'999'999.999;
    for (const PayLine& line : Game(game).lines)
      game = good(with_pay(game, line.name, std::round(any_int(0, 5) * unit * 1000) / 1000));
    const Analysis analysis = good(analyze(game));
    const HoldValues& values = analysis.values();
    const auto& steps = analysis.curve().steps();
    for_each_vector_target([&] {
      const double value = steps[any_int(0, static_cast<int>(steps.size()) - 1)].from;
      int others = 0;
      BestHolds(values, value).visit(values.tables().groups(), [&](const Deal& deal, Hold hold) {
        others += hold == values.best(deal, values.bases(deal), value) ? 0 : 1;
      });
      EXPECT_EQ(others, 0);
    });
  });
}

TEST(VideoPokerPitfall, ADeuceDoesNotBridgeAceToSix) {
  const Analysis analysis = analysis_of("deuces-full-pay");
  const auto holds = analysis.analyze_hand(good(parse_hand("As 3d 4h 5c 6s", {})), 4000).holds;
  EXPECT_EQ(std::ranges::find(holds, kHoldAll, &HoldResult::hold)->ev, 0);
}

TEST(VideoPokerPitfall, ThreeDeucesKeepTensButNotNines) {
  const Analysis analysis = analysis_of("deuces-full-pay");
  EXPECT_EQ(best_hold(analysis, "2s 2h 2d 9c 9s", 4000).cards, "2s 2h 2d");
  EXPECT_NEAR(best_hold(analysis, "2s 2h 2d 9c 9s", 4000).ev / 5, 15.057, 5e-4);
  EXPECT_EQ(best_hold(analysis, "2s 2h 2d Tc Ts", 4000).cards, "2s 2h 2d Tc Ts");
  EXPECT_NEAR(analysis.analyze_hand(good(parse_hand("2s 2h 2d Tc Ts", {})), 4000).holds[1].ev / 5,
              14.939, 5e-4);
}

TEST(VideoPokerPitfall, ANaturalRoyalIsTheRoyalEvenWhenItPaysNothing) {
  const Analysis analysis = good(analyze(good(with_pay(good(find_game("jacks-9-6")), "royal", 0))));
  // Four cards to a king-high straight flush beat the dealt royal.
  EXPECT_EQ(best_hold(analysis, "Ts Js Qs Ks As", 0).cards, "Ts Js Qs Ks");
}

TEST(VideoPoker, RandomHandsAndPayTablesAgreeWithBruteForce) {
  int whole_draws = 0;
  check_property(20, [&] {
    Game game = built_in_games()[any_int(0, static_cast<int>(built_in_games().size()) - 1)];
    if (any_int(0, 3) == 0) game.deck.jokers = any_int(1, 2);
    for (const PayLine& line : Game(game).lines)
      game = good(with_pay(game, line.name, any_int(0, 4000) / 8.0));
    std::vector<Card> deck;
    // Low and high cards only, half the time, so that hands connect.
    for (int index = 0, narrow = any_int(0, 1); index < game.deck.size(); ++index) {
      if (narrow == 0 || index < 8 || index >= 36) deck.emplace_back(index);
    }
    std::ranges::shuffle(deck, std::mt19937(any_int(0, 1 << 30)));
    const FiveCards cards{deck[0], deck[1], deck[2], deck[3], deck[4]};
    const double royal = any_int(0, 100'000);
    const HandAnalysis hand = good(analyze(game)).analyze_hand(cards, royal);
    PokerOracle oracle(game);
    for (const HoldResult& hold : hand.holds) {
      RC_ASSERT(hold.ev <= hand.holds.front().ev + 1e-9);
      if (std::popcount(hold.hold) < 2 && (hold.hold > 1 || ++whole_draws > 6)) continue;
      RC_ASSERT(std::abs(hold.ev - oracle.ev(cards, held_cards(cards, hold.hold), royal)) < 1e-7);
    }
  });
}

TEST(VideoPoker, ReusedTablesGiveTheFreshResult) {
  const Analysis earlier = analysis_of("jacks-9-6");
  for (const char* id : {"jacks-8-5", "bonus-8-5"}) {
    EXPECT_EQ(good(analyze(good(find_game(id)), &earlier)).outcomes(4000).expected_return,
              analysis_of(id).outcomes(4000).expected_return);
  }
}

TEST(VideoPoker, ReasonsAreThoseThatPlayersGive) {
  const Analysis analysis = analysis_of("aoguru");
  const Reasons reasons{Switches(analysis)};
  for (const auto& [low, high, text] : {std::tuple(10000, 11000, "3 to a royal > two pair"),
                                        {11000, 12500, "3 to a royal > dealt straight"},
                                        {15000, 20000, "4 to a royal > dealt straight flush"},
                                        {50000, 60000, "2 to a royal > one pair"}}) {
    std::vector<std::string> texts;
    double royals = 0;
    double cost = 0;
    for (const Overtake& overtake : reasons.between(low, high, 4500)) {
      texts.push_back(overtake.text.text());
      royals += overtake.royal_chance_added;
      cost += overtake.cost;
      EXPECT_EQ(analysis.analyze_hand(overtake.example, overtake.threshold).holds.front().hold,
                overtake.example_after);
      EXPECT_NE(
          analysis.analyze_hand(overtake.example, overtake.threshold - 1e-6).holds.front().hold,
          overtake.example_after);
    }
    EXPECT_THAT(texts, testing::Contains(text));
    const Curve& curve = analysis.curve();
    EXPECT_NEAR(royals, curve.at(high).royal_chance - curve.at(low).royal_chance, 1e-15);
    EXPECT_NEAR(cost, curve.cost(curve.at(high), 4500) - curve.cost(curve.at(low), 4500), 1e-12);
  }
}

TEST(VideoPoker, GoalsLieBetweenThePublishedRows) {
  const Analysis analysis = analysis_of("aoguru");
  const Curve& curve = analysis.curve();
  const Step& within = curve.most_royals_within(0.02, 4500);
  EXPECT_TRUE(within.from > 40000 && within.from < 50000);
  EXPECT_TRUE(curve.cost(within, 4500) <= 0.02 && curve.cost((&within)[1], 4500) > 0.02);
  const Step* reaching = curve.cheapest_reaching(32000, 4500);
  EXPECT_TRUE(*reaching->royal_every() <= 32000 && *reaching[-1].royal_every() > 32000);
  EXPECT_EQ(curve.cheapest_reaching(25000, 4500), nullptr);
  for (const Step& step : curve.steps()) ASSERT_EQ(&curve.at(curve.round_value(step)), &step);
}

TEST(VideoPoker, WaitingMatchesThePublishedChances) {
  const RoyalCounts counts({1 - 1 / 40000.0, 1 / 40000.0}, 40000);
  EXPECT_NEAR(counts.at_least(1), 0.632, 5e-4);
  EXPECT_NEAR(counts.at_least(2), 0.264, 5e-4);
  EXPECT_NEAR(counts.at_least(3), 0.080, 5e-4);
  EXPECT_NEAR(counts.exactly(2), 0.264 - 0.080, 1e-3);
  EXPECT_NEAR(chance_meter_passes(8500, 2500, 4500), 0.050, 5e-4);
  EXPECT_NEAR(chance_meter_passes(10500, 2500, 4500), 0.018, 5e-4);
}

TEST(GameFile, KeepsEveryGameWhole) {
  for (const Game& game : built_in_games()) EXPECT_EQ(good(read_game(write_game(game))), game);
}

TEST(GameFile, OnlyAGameThatNeedsVersion2IsWrittenAsIt) {
  EXPECT_THAT(write_game(good(find_game("bonus-deuces-9-4"))), HasSubstr(R"("version": 1)"));
  const std::string file = write_game(good(find_game("deuces-joker-12-9")));
  EXPECT_THAT(refusal(read_game(replaced(file, R"("version": 2)", R"("version": 1)"))),
              HasSubstr("jokers"));
  EXPECT_THAT(refusal(read_game(replaced(file, R"("jokers": 0)", R"("jokers": 3)"))),
              HasSubstr("jokers"));
  Game tame = good(find_game("deuces-full-pay"));
  tame.deck.deuces_wild = false;
  EXPECT_EQ(good(read_game(write_game(tame))), tame);
}

TEST(GameFile, RefusalsNameTheField) {
  const std::string file = write_game(good(find_game("bonus-8-5")));
  for (const auto& [from, to, named] : {std::tuple(R"("cards": 52)", R"("cards": 60)", "cards"),
                                        {R"("bet": 5)", R"("bet": "five")", "bet"},
                                        {R"("bet": 5,)", "", "bet"},
                                        {R"("version": 1)", R"("version": 3)", "version 3"},
                                        {R"("pay": 40.0)", R"("pay": -1)", "full-house"},
                                        {R"("pay": 40.0)", R"("pay": 1e30)", "full-house"},
                                        {R"("pay": 40.0)", R"("pay": 0.00001)", "full-house"},
                                        {R"("JQKA")", R"("JQX")", "ranks"},
                                        {R"("ranks")", R"("rank")", R"("rank")"},
                                        {R"("hand": "flush")", R"("hand": "flash")", "flash"},
                                        {R"("name": "flush")", R"("name": "trips")", "trips"},
                                        {"]", "", "line"}}) {
    EXPECT_THAT(refusal(read_game(replaced(file, from, to))), HasSubstr(named));
  }
  EXPECT_THAT(refusal(read_game(std::string(100'000, '[') + std::string(100'000, ']'))),
              HasSubstr("nested"));
}

}  // namespace explorer::test::poker_analysis
