#include "core/video_poker/machine/conditions.hpp"
#include "core/video_poker/machine/game_titles.hpp"
#include "core/video_poker/machine/line_titles.hpp"
#include "core/video_poker/machine/slips.hpp"
#include "core/video_poker/machine/wheel.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::poker_machine {
namespace {

using namespace video_poker;

Game edited(const std::string& id, const std::map<std::string, double>& pays) {
  Game game = good(find_game(id));
  for (const auto& [name, coins] : pays) game = good(with_pay(game, name, coins));
  return game;
}

std::string slips_of(const Game& game) {
  std::string all;
  for (const Message& slip : likely_slips(good(analyze(game)))) all += slip.text();
  return all;
}

}  // namespace

TEST(BuiltInGames, HaveIdsAndTitlesOfTheirOwnAndNoSlips) {
  std::set<std::string> names;
  for (const Game& game : built_in_games()) {
    EXPECT_TRUE(names.insert(game.id).second && names.insert(game.title).second) << game.id;
    EXPECT_EQ(game_title(game).text(), game.title);
    EXPECT_EQ(slips_of(game), "") << game.id;
    std::set<std::string> lines;
    for (const PayLine& line : game.lines)
      EXPECT_TRUE(lines.insert(line_title(line).text()).second) << line.name;
  }
}

TEST(Families, GoByTheDeckAndTheLinesAlone) {
  // These two name and order their lines differently.
  EXPECT_TRUE(are_related(good(find_game("deuces-nsud")), good(find_game("deuces-illinois"))));
  EXPECT_TRUE(are_related(good(find_game("bonus-8-5")), good(find_game("double-bonus-9-7"))));
  EXPECT_FALSE(are_related(good(find_game("jacks-9-6")), good(find_game("tens-6-5"))));
  EXPECT_FALSE(are_related(good(find_game("joker-two-pair")), good(find_game("double-joker"))));
}

TEST(Families, NameAnEditedTableAfterItsPays) {
  const auto title = [](const std::string& id, const std::map<std::string, double>& pays) {
    return game_title(edited(id, pays)).text();
  };
  EXPECT_EQ(title("jacks-9-6", {{"royal", 9000}}), "Jacks or Better 9/6");
  EXPECT_EQ(title("jacks-9-6", {{"full-house", 30}, {"flush", 25}}), "Jacks or Better 6/5");
  EXPECT_EQ(title("jacks-9-6", {{"quads", 400}, {"two-pair", 5}}), "Bonus Poker Deluxe 9/6");
  EXPECT_EQ(title("jacks-9-6", {{"straight", 25}}), "Jacks or Better 9/6 (edited)");
  EXPECT_EQ(title("deuces-full-pay", {{"wild-royal", 100}}), "Deuces Wild 20/15/9/5/3/2");
  EXPECT_EQ(title("joker-kings", {{"quads", 90}}), "Joker Poker, kings or better 18/7/5");
}

TEST(Lines, AreNamedAndTitledAfterTheirConditions) {
  Game game = good(with_new_line(good(with_new_line(good(find_game("jacks-9-6"))))));
  EXPECT_EQ(game.lines[10].name, "quads-a.2");
  game = with_condition(game, 10,
                        {Pattern::quads, good(parse_ranks("k q j")), good(parse_ranks("A-4"))});
  EXPECT_EQ(line_title(game.lines[10]).text(), "four J-K with A-4");
  game = with_condition(game, 10, {Pattern::flush, good(parse_ranks("A"))});
  EXPECT_EQ(game.lines[10].condition, Condition{Pattern::flush});
  EXPECT_EQ(line_title({"my own", {Pattern::flush}}).text(), "my own");
  for (const char* text : {"", "1", "A-", "J-X"})
    EXPECT_THAT(refusal(parse_ranks(text)), HasSubstr("ranks"));
}

TEST(Slips, AreALineThatCannotPayAndAPayoutFarOverTheBet) {
  EXPECT_EQ(slips_of(edited("jacks-9-6", {{"full-house", 4}})),
            "The line for full house can never pay, since three of a kind pays at least as much.");
  EXPECT_EQ(slips_of(edited("jacks-9-6", {{"flush", 6}})),
            "The line for flush pays less than straight.");
  EXPECT_THAT(slips_of(edited("jacks-9-6", {{"two-pair", 15}})), HasSubstr("far more"));
  Game game = good(find_game("deuces-joker-12-9"));
  game.deck.jokers = 0;
  EXPECT_THAT(slips_of(game), HasSubstr("5 wild cards can never pay, since no hand"));
}

TEST(Wheel, BreaksEvenWhereAnAnalysisOfThatMeanDoes) {
  const Analysis analysis = good(analyze(good(find_game("aoguru"))));
  const WheelSweep sweep = good(sweep_wheel(analysis, 50'000));
  const auto payout_at = [&](double mean) {
    return good(analyze(good(with_wheel_mean(analysis.game(), std::round(mean * 100) / 100))))
        .outcomes(4500)
        .expected_return;
  };
  EXPECT_LT(payout_at(*sweep.break_even_mean - 0.02), 1);
  EXPECT_GT(payout_at(*sweep.break_even_mean + 0.02), 1);
  const WheelPoint& own = *std::ranges::find(sweep.points, 69, &WheelPoint::mean);
  EXPECT_NEAR(own.chase_return, 0.9181, 5e-5);  // As published.
  EXPECT_NEAR(own.cost_of_same_rate, own.cost(), 1e-12);
  EXPECT_THAT(refusal(sweep_wheel(good(analyze(good(find_game("jacks-9-6")))), 0)),
              HasSubstr("no bonus wheel"));
}

}  // namespace explorer::test::poker_machine
