#include "core/video_poker/advice/card_lengths.hpp"
#include "core/video_poker/advice/changes.hpp"
#include "core/video_poker/advice/strategy_card.hpp"
#include "tests/core/video_poker/oracle.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::poker_advice {
namespace {

using namespace video_poker;

Analysis analysis_of(const std::string& id) { return good(analyze(good(find_game(id)))); }

std::vector<std::string> shorthand(const std::vector<Change>& changes) {
  std::vector<std::string> texts(changes.size());
  std::ranges::transform(changes, texts.begin(),
                         [](const Change& change) { return change.shorthand.text(); });
  return texts;
}

}  // namespace

TEST(Changes, AreThoseOfAPlayersPublishedTable) {
  const Analysis analysis = analysis_of("aoguru");
  const Changes changes{Switches(analysis)};
  using Row = std::tuple<double, double, std::vector<std::string>>;
  for (const auto& [low, high, published] :
       std::vector<Row>{{5000, 6000, {"2 RF > 4 ST inside"}},
                        {8000, 9000, {"QJTs > 2P"}},
                        {9000, 10'000, {"KQJs, KQTs, KJTs > 2P", "QJTs > ST"}},
                        {10'000, 11'000, {"3 RF > 2P"}},
                        {11'000, 12'500, {"3 RF > ST"}},
                        {15'000, 20'000, {"4 RF > SF", "4 RF > wild royal"}},
                        {20'000, 25'000, {"3 RF > 3K"}},
                        // The player has all of 2 RF here, but see the test below.
                        {30'000, 40'000, {"JTs, QJs, QTs > 4 FL"}},
                        {40'000, 50'000, {"JTs, QJs, QTs > 1P"}},
                        {50'000, 60'000, {"2 RF > 1P"}},
                        {150'000, 200'000, {"2 RF > 2P", "2 RF > ST"}},
                        {300'000, 400'000, {"2 RF > 3K"}}}) {
    const std::vector<Change> found = changes.between(low, high);
    EXPECT_THAT(shorthand(found), testing::IsSupersetOf(published)) << high;
    EXPECT_LE(found.size(), 4);
    for (const Change& change : found) {
      EXPECT_EQ(analysis.analyze_hand(change.example, change.threshold).holds.front().hold,
                change.example_after);
      EXPECT_EQ(analysis.analyze_hand(change.example, change.threshold - 1e-6).holds.front().hold,
                change.example_before);
    }
  }
}

TEST(Changes, AnAceOrAKingStillKeepsFourToAFlushAt40000) {
  const Analysis analysis = analysis_of("aoguru");
  PokerOracle oracle(analysis.game());
  for (const char* hand : {"Ah Kh 7h 3h 9c", "Kh Qh 7h 3h 5c"}) {
    const FiveCards cards = good(parse_hand(hand, analysis.game().deck));
    EXPECT_GT(oracle.ev(cards, held_cards(cards, 0b1111), 40'000),
              oracle.ev(cards, held_cards(cards, 0b11), 40'000));
  }
}

TEST(Changes, TellHighPairsFromLowWhereOnlyTheyPay) {
  EXPECT_THAT(shorthand(Changes(Switches(analysis_of("jacks-9-6"))).between(4000, 6000)),
              testing::Contains("3 RF > 1P high"));
}

TEST(StrategyCard, ComesWithinTwoHundredthsOfAPointInFiftyLines) {
  for (const auto& [id, perfect] : {std::pair("jacks-9-6", 0.9954390437),
                                    {"deuces-full-pay", 1.007619612},
                                    {"aoguru", 0.94376349}}) {
    SCOPED_TRACE(id);
    const Analysis analysis = analysis_of(id);
    const double royal = analysis.game().royal();
    const StrategyCard card =
        good(play_card(analysis, royal, good(card_lengths(analysis, royal)).back().plan));
    EXPECT_LT(card.loss, 0.0002);
    EXPECT_NEAR(analysis.curve().expected_return(card.play, royal) + card.loss, perfect, 1e-8);
    for (const CardSection& section : card.sections) EXPECT_LE(section.lines.size(), 50);
    EXPECT_THAT(card.sections[0].lines[0].text().text(), HasSubstr("royal flush"));
    for (const CardException& exception : card.exceptions)
      EXPECT_EQ(analysis.analyze_hand(exception.example, royal).holds.front().hold,
                exception.best_hold);
  }
}

TEST(StrategyCard, EachLengthLosesWhatItSaysAndNoMoreThanAShorterOne) {
  const Analysis analysis = analysis_of("jacks-9-6");
  const CardLengths cards = good(card_lengths(analysis, 4000));
  EXPECT_LT(within(cards, 20).loss, 0.001);
  EXPECT_TRUE(std::ranges::is_sorted(cards, std::greater(), &CardOfLength::loss));
  for (const int lines : {1, 7, 20}) {
    const StrategyCard card = good(play_card(analysis, 4000, within(cards, lines).plan));
    EXPECT_LE(std::ssize(card.sections[0].lines), lines);
    EXPECT_NEAR(card.loss, within(cards, lines).loss, 1e-10);
  }
}

TEST(StrategyCard, OneThatDiscardsAllPaysWhatFiveRandomCardsDo) {
  const Analysis analysis = analysis_of("jacks-9-6");
  const StrategyCard card = good(play_card(analysis, 4000, {{{}}}));
  // The textbook counts of poker hands, with 337,920 pairs of jacks or better.
  const double paid = 4 * 800 + 36 * 50 + 624 * 25 + 3744 * 9 + 5108 * 6 + 10200 * 4 + 54912 * 3 +
                      123552 * 2 + 337920;
  EXPECT_NEAR(analysis.curve().expected_return(card.play, 4000), paid / 2598960, 1e-10);
  EXPECT_NEAR(card.play.royal_chance, 4 / 2598960.0, 1e-15);
}

TEST(StrategyCard, EachSwapStartsToPayAtItsMeter) {
  const Analysis analysis = analysis_of("jacks-8-5");
  const CardPlan plan = within(good(card_lengths(analysis, 4000)), 20).plan;
  const CardClimb climb = good(play_card(analysis, 4000, plan)).climb;
  ASSERT_GE(climb.swaps.size(), 2);
  std::vector<int> order(plan.sections[0].size());
  std::iota(order.begin(), order.end(), 1);
  const auto played = [&] {
    return good(play_card(analysis, 4000, good(with_lines(plan, 0, order)))).play;
  };
  Step before = played();
  for (const CardSwap& swap : climb.swaps) {
    std::erase(order, swap.line);
    order.insert(std::ranges::find(order, swap.above), swap.line);
    const Step after = played();
    const auto gain = [&](double meter) {
      return analysis.curve().expected_return(after, meter) -
             analysis.curve().expected_return(before, meter);
    };
    EXPECT_GT(gain(swap.from + 1), 0);
    EXPECT_LT(gain(swap.from - 1), 0);
    before = after;
  }
  EXPECT_NEAR(analysis.curve().cost(before, climb.top), climb.loss_with, 1e-10);
}

TEST(StrategyCard, AnOwnCardsOverdueMoveComesBeforeThoseOfHigherMeters) {
  const Analysis analysis = analysis_of("jacks-8-5");
  CardPlan plan = within(good(card_lengths(analysis, 5200)), 19).plan;
  const std::vector<CardSwap> usual = good(play_card(analysis, 5200, plan)).climb.swaps;
  const int draw = usual.front().line - 1;
  std::swap(plan.sections[0][draw], plan.sections[0][draw + 1]);
  const std::vector<CardSwap> own = good(play_card(analysis, 5200, plan)).climb.swaps;
  ASSERT_EQ(own.size(), usual.size() + 1);
  EXPECT_EQ(own[0].from, 5200);
  EXPECT_NEAR(own[1].from, usual[0].from, 1e-6);
}

TEST(CardPlan, IsStoredWholeAndRefusedByAGameThatItDoesNotFit) {
  const Analysis analysis = analysis_of("deuces-full-pay");
  const CardPlan plan = good(card_lengths(analysis, 4000)).back().plan;
  const std::string text = write_plan(plan, analysis.game());
  EXPECT_EQ(good(read_plan(text, analysis.game())), plan);
  const Analysis other = analysis_of("jacks-9-6");
  EXPECT_THAT(refusal(read_plan(text, other.game())), HasSubstr("other pay lines"));
  EXPECT_THAT(refusal(play_card(other, 4000, plan)), HasSubstr("another deck"));
  EXPECT_THAT(refusal(read_plan(replaced(text, "royal-draw", "royal-drew"), analysis.game())),
              HasSubstr("royal-drew"));
  EXPECT_THAT(refusal(with_lines(plan, 0, {2, 2})), HasSubstr("twice"));
}

}  // namespace explorer::test::poker_advice
