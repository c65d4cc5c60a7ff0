#include "core/blackjack/practice/counted_drill.hpp"
#include "core/blackjack/practice/counting_drill.hpp"
#include "core/blackjack/strategy/strategy_value.hpp"
#include "tests/core/blackjack/tables.hpp"
#include "tests/support/practising.hpp"

namespace explorer::test::blackjack_drills {

using namespace blackjack;
using practice::Question;

Strategy basic_of(const Setup& setup) { return good(basic_strategy(setup)); }

practice::DrillPointer drill_at(const Setup& setup, Grading grading, bool asks_insurance = false) {
  return plain_drill(analysis_of(setup), {basic_of(setup), grading, asks_insurance},
                     basic_of(setup));
}

practice::QuestionPointer asked(const practice::DrillPointer& drill, const std::string& text) {
  practice::QuestionPointer question = drill->recall(text, {});
  if (!question) throw std::runtime_error("not asked: " + text);
  return question;
}

Pupil playing(const Rules& rules, const Strategy& card) {
  return [=](const Question& question) {
    const auto& [hand, upcard, is_insurance, count] =
        dynamic_cast<const HandQuestion&>(question).asked;
    if (is_insurance)
      return choice_named(
          question, card.insurance_index && count >= card.insurance_index ? "insure" : "decline");
    return choice_named(question, to_string(card.action(hand, upcard, allowed_unsplit(rules, hand),
                                                        count.value_or(0))));
  };
}

double loss_of(const practice::Drill& drill, const Pupil& pupil, int samples) {
  return sum_over_a_round(drill, samples,
                          [&](const Question& question) { return question.cost(pupil(question)); });
}

TEST(BlackjackDrill, APerfectPlayerLosesNothingAtAnyTable) {
  for (const Preset& preset : presets())
    expect_no_loss(*drill_at(preset.setup, Grading::perfect, true), 100);
  expect_no_loss(
      *drill_at(setup_of({{"surrender", "early"}, {"charlie", 5}, {"decks", 1}}), Grading::perfect),
      100);
  expect_no_loss(*drill_at(setup_of({{"shoe", "0,3,0,2,0,4,1,0,0,12"}}), Grading::perfect, true),
                 100);
}

TEST(BlackjackDrill, PricesAMistakeAsTheReferenceDoes) {
  const json known = reference("blackjack-classic")["grid"]["5"]["soft"]["16"];
  const auto question = asked(drill_at(presets().front().setup, Grading::perfect), "A,5 v 5");
  EXPECT_EQ(question->text, "A,5 v 5");
  EXPECT_NEAR(question->cost(choice_named(*question, "stand")),
              known["hit"].get<double>() - known["stand"].get<double>(), 1e-12);
}

TEST(BlackjackDrill, TellsOfAKnownLeakAndItsExactCost) {
  const blackjack::Setup setup;
  const Strategy basic = basic_of(setup);
  Strategy timid = basic;
  timid.set_play({{Row::Kind::hard, 14}, Value::ten}, {.otherwise = Play::Otherwise::stand});
  expect_leak(*drill_at(setup, Grading::card), 3000, playing(setup.rules, timid),
              "hard 14 v T > stand", good(strategy_value(setup, timid, basic)).cost());
}

// The exact value of a card plays whole rounds, and knows nothing of how often a hand is asked.
TEST(BlackjackDrill, HandsComeAsOftenAsACardsExactValueImplies) {
  for (const json& rules : {json{{"surrender", "late"}}, json{{"hole", "none"}, {"no-das", true}},
                            json{{"surrender", "early"}, {"decks", 2}}}) {
    const blackjack::Setup setup = setup_of(rules);
    const Strategy basic = basic_of(setup);
    Strategy plain = basic;  // It neither doubles nor surrenders, and stands on 15 and 16.
    for (const Row row : card_rows()) {
      for (const Value upcard : kValues) {
        Play play = basic.play({row, upcard})
                        .taking(Action::double_down, false)
                        .taking(Action::surrender, false);
        if (row.kind == Row::Kind::hard && row.number >= 15)
          play = play.taking(Action::stand, true);
        plain.set_play({row, upcard}, play);
      }
    }
    const Analysis analysis = analysis_of(setup);
    const double exact = analysis.overall_ev() - good(strategy_value(setup, plain, basic)).ev;
    EXPECT_NEAR(loss_of(*plain_drill(analysis, {plain}, basic), playing(setup.rules, plain), 1500),
                exact, 0.04 * exact)
        << rules;
  }
}

// With three cards, 16 stands against a ten, though the card hits every 16.
TEST(BlackjackDrill, TheCardGradesButPerfectPlayPrices) {
  const auto by_card = asked(drill_at({}, Grading::card), "4,5,7 v T");
  EXPECT_TRUE(choice_named(*by_card, "hit").is_right);
  EXPECT_GT(by_card->cost(choice_named(*by_card, "hit")), 0);
  EXPECT_FALSE(choice_named(*by_card, "stand").is_right);
  EXPECT_EQ(asked(drill_at({}, Grading::perfect), "4,5,7 v T")->right_choice().text, "stand");
}

TEST(BlackjackDrill, AsksInsuranceOnlyIfWantedAndPricesHalfABet) {
  EXPECT_EQ(drill_at({}, Grading::card)->recall("insure 7,9 v A", {}), nullptr);
  const auto drill = drill_at({}, Grading::card, true);
  const auto question = asked(drill, "insure 7,9 v A");
  EXPECT_NEAR(question->cost(choice_named(*question, "insure")), (1 - 3 * 96.0 / 309) / 2, 1e-12);
  EXPECT_NEAR(
      sum_over_a_round(*drill, 500, [](const Question& each) { return each.topic == "insurance"; }),
      1.0 / 13, 0.005);
  for (const char* text : {"", "A,T v 5", "T,T,T v 5", "A,5 v 5 at", "5 v 5", "A,5 at 5"})
    EXPECT_EQ(drill->recall(text, {}), nullptr) << text;
}

class CountedDrills : public testing::Test {
 protected:
  static CountTable counts_by(const char* system) {
    return good(count_table(good(counted_table({}, good(parse_tags(system)), {}))));
  }

  CountTable counts_ = counts_by("hi-lo");
  Strategy card_ = with_best_indices(counts_.basic, counts_, Ramp::usual(), kUsualIndices);
};

// The indices are Schlesinger's Illustrious 18, tried a count away on either side.
TEST_F(CountedDrills, ThePlayTurnsAtThePublishedIndices) {
  for (const Grading grading : {Grading::card, Grading::perfect}) {
    const auto drill = good(counted_drill(counts_, {card_, grading, true}, Ramp::usual()));
    for (const auto& [text, right] : {std::pair("6,T v T at +1", "stand"),
                                      {"6,T v T at -2", "hit"},
                                      {"2,T v 3 at +3", "stand"},
                                      {"2,T v 3 at 0", "hit"},
                                      {"T,T v 6 at +6", "split"},
                                      {"T,T v 6 at +2", "stand"},
                                      {"insure 7,9 v A at +4", "insure"},
                                      {"insure 7,9 v A at +1", "decline"}})
      EXPECT_EQ(asked(drill, text)->right_choice().text, right) << text;
  }
}

TEST_F(CountedDrills, ValuesAgreeWithTheExactOnesOfAShoeOfThatCount) {
  const auto drill = good(counted_drill(counts_, {card_}, Ramp::usual()));
  for (const char* text : {"6,T v T at +4", "5,6 v A at -3", "8,8 v 9 at 0", "2,4,7 v 2 at -1"}) {
    const auto question = asked(drill, text);
    const AskedHand hand = dynamic_cast<const HandQuestion&>(*question).asked;
    const Decision exact =
        good(analysis_of({{}, shoe_at_count(counts_.table, hand)}).decide(hand.hand, hand.upcard));
    for (const Action action : kActions) {
      if (!exact.ev[action]) continue;
      EXPECT_NEAR(choice_named(*question, to_string(action)).value, *exact.ev[action], 0.012)
          << text;
    }
  }
}

TEST_F(CountedDrills, APlayerWithNoIndicesLosesWhatTheyAreSaidToGain) {
  const Ramp ramp = Ramp::usual();
  const auto drill = good(counted_drill(counts_, {card_, Grading::perfect, true}, ramp));
  expect_no_loss(*drill, 60);
  const double gain = ranked_indices(counts_, ramp).back().gain_so_far;
  EXPECT_NEAR(loss_of(*drill, playing({}, counts_.basic), 500) * mean_bet(counts_.table, ramp),
              gain, 0.2 * gain);
  EXPECT_THAT(refusal(counted_drill(counts_, {card_}, ramp.sitting_out_below(50))),
              HasSubstr("sits out"));
}

TEST_F(CountedDrills, TheCountingDrillFloorsTheTrueCountAndPricesTheBet) {
  const auto drill = counting_drill(counts_, good(parse_ramp("1,2@1,4@2,8@4")), 10);
  expect_no_loss(*drill, 40);
  const auto rich = asked(drill, "from 7 see 2,5,T,8,6 leaving 104");
  const auto& question = dynamic_cast<const CountQuestion&>(*rich);
  EXPECT_EQ(to_string(question.right), "running 9 true 4 bet 8");
  // Each true count is worth about half a point, from -0.4% off the top.
  EXPECT_NEAR(question.edge, 0.019, 0.003);
  EXPECT_DOUBLE_EQ(question.cost(question.choice_of({7, 3, 4})), 4 * question.edge);
  EXPECT_EQ(question.choice_of({9, 5, 8}).kind, "true-count");
  EXPECT_FALSE(question.choice_of({9, 4, 12}).is_right);
  EXPECT_EQ(question.cost(question.choice_of({9, 4, 12})), 0);

  const auto poor = asked(drill, "from 0 see A leaving 208");
  EXPECT_EQ(poor->right_choice().text, "running -1 true -1 bet 1");
  EXPECT_GT(poor->cost(dynamic_cast<const CountQuestion&>(*poor).choice_of({-1, -1, 2})), 0.004);
}

TEST_F(CountedDrills, UnbalancedTagsStartBelowZeroAndAskNoTrueCount) {
  const auto drill = counting_drill(counts_by("ko"), Ramp::usual(), 26);
  // KO starts six decks at -20, and gains 4 a deck. Runs end at a mean depth of 2.5 decks.
  EXPECT_NEAR(sum_over_a_round(*drill, 200,
                               [](const Question& each) {
                                 const CountReply& right =
                                     dynamic_cast<const CountQuestion&>(each).right;
                                 return right.true_count ? NAN : right.running;
                               }),
              -10, 0.6);
}

}  // namespace explorer::test::blackjack_drills
