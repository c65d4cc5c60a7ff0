#include "core/video_poker/advice/card_lengths.hpp"
#include "core/video_poker/practice/hold_drill.hpp"
#include "tests/support/practising.hpp"

namespace explorer::test::hold_drills {

using namespace video_poker;
using practice::Question;

Analysis analysis_named(const char* id) { return good(analyze(good(find_game(id)))); }

std::vector<std::string> right_holds(const HoldDrill& drill, const char* cards) {
  std::vector<std::string> holds;
  const practice::QuestionPointer question = drill.recall(cards, {});
  for (const practice::Choice& choice : question->choices) {
    if (choice.is_right) holds.push_back(choice.text);
  }
  return holds;
}

std::shared_ptr<const StrategyCard> card_of(const Analysis& analysis, int lines) {
  const double royal = analysis.game().royal();
  return std::make_shared<const StrategyCard>(
      good(play_card(analysis, royal, within(good(card_lengths(analysis, royal)), lines).plan)));
}

TEST(HoldDrill, APerfectPlayerLosesNothingInAnyDeck) {
  for (const char* id : {"aoguru", "deuces-full-pay", "double-joker"}) {
    const Analysis analysis = analysis_named(id);
    expect_no_loss(HoldDrill(analysis, analysis.game().royal()), 50);
  }
}

TEST(HoldDrill, HoldsOfEqualValueAreAllRight) {
  const HoldDrill drill(analysis_named("jacks-9-6"), 4000);
  EXPECT_THAT(right_holds(drill, "9c 9d 4s 9h 9s"),
              testing::UnorderedElementsAre("9c 9d 9h 9s", "9c 9d 4s 9h 9s"));
  // Two pair draws to 4 full houses among 47 cards. Standing pat gives that up.
  const auto question = drill.recall("8c 3d Ks 8h 3s", {});
  EXPECT_NEAR(question->cost(question->choices[kHoldAll]), 4 * (45 - 10) / 47.0, 1e-12);
}

TEST(HoldDrill, AStrategyValueGradesButTheMeterPrices) {
  const Analysis jacks = analysis_named("jacks-9-6");
  EXPECT_THAT(right_holds(HoldDrill(jacks, 4000), "Jd Kh Jh 4c Qh"), testing::ElementsAre("Jd Jh"));
  const HoldDrill chasing(jacks, 12'000);
  EXPECT_THAT(right_holds(chasing, "Jd Kh Jh 4c Qh"), testing::ElementsAre("Kh Jh Qh"));
  const auto question = chasing.recall("Jd Kh Jh 4c Qh", {});
  EXPECT_GT(question->cost(question->right_choice()), 0.1);
  EXPECT_EQ(chasing.subject(), HoldDrill(jacks.with_royal(9000), 9000).subject());
}

// Two pair is dealt 123,552 times in 2,598,960, and in this game is always held.
TEST(HoldDrill, TellsOfAKnownLeakAndItsExactCost) {
  const auto never_draws_to_two_pair = [](const Question& question) {
    return question.topic == "two pair" ? question.choices[kHoldAll] : best_choice(question);
  };
  expect_leak(HoldDrill(analysis_named("jacks-9-6"), 4000), 1200, never_draws_to_two_pair,
              "two pair > dealt two pair", 123'552.0 / 2'598'960 * 4 * 35 / 47);
}

// The card's exact loss comes from playing every deal, by the worst hold that each line allows.
TEST(HoldDrill, FollowingAShortCardIsRightAndLosesWhatTheCardDoes) {
  for (const char* id : {"jacks-9-6", "deuces-full-pay"}) {
    const Analysis analysis = analysis_named(id);
    const auto card = card_of(analysis, 6);
    const double loss = sum_over_a_round(
        HoldDrill(analysis, analysis.game().royal(), card), 1000, [](const Question& question) {
          double worst = 0;
          for (const practice::Choice& choice : question.choices)
            worst = std::max(worst, choice.is_right ? question.cost(choice) : 0);
          return worst;
        });
    EXPECT_NEAR(loss / analysis.game().bet, card->loss, 0.15 * card->loss) << id;
  }
}

TEST(HoldDrill, EachLineOfACardAppliesToItsOwnExample) {
  const Analysis analysis = analysis_named("joker-kings");
  const auto card = card_of(analysis, 30);
  const HoldKinds kinds(analysis);
  for (const CardSection& section : card->sections) {
    for (std::size_t line = 0; line < section.lines.size(); ++line) {
      FiveCards cards = section.lines[line].example.value();
      const Card held_first = cards[std::countr_zero(section.lines[line].example_hold | 16U)];
      std::ranges::reverse(cards);
      const CardAdvice advice = card_advice(kinds, *card, cards);
      EXPECT_EQ(std::pair(advice.wilds, advice.line), std::pair(section.wilds, line));
      EXPECT_TRUE(section.lines[line].example_hold == 0 ||
                  std::ranges::any_of(advice.holds, [&](Hold hold) {
                    return std::ranges::count(held_cards(cards, hold), held_first) == 1;
                  }));
    }
  }
}

}  // namespace explorer::test::hold_drills
