#include "core/video_poker/machine/game_titles.hpp"
#include "core/video_poker/risk/meter.hpp"
#include "tests/support/settle.hpp"
#include "ui/models/video_poker/video_poker_model.hpp"

namespace explorer::test {

class PokerModels : public testing::Test {
 protected:
  PokerModels() { settle_jobs(runner_); }

  ui::TextInput& pay(const QString& name) const {
    return *std::ranges::find(model_.game.pays(), name, [](const auto& each) {
              return each.input->name();
            })->input;
  }

  Home home_;
  ui::JobRunner runner_;
  ui::VideoPokerModel model_{runner_};
};

TEST_F(PokerModels, AStoppedRiskIsStaleAndStillNamesItsOwnInputs) {
  auto& risks = model_.bankroll.risks;
  risks.set_watched(true);
  settle_jobs(runner_);
  model_.bankroll.hands.type("5000");
  risks.stop();
  settle_jobs(runner_);
  EXPECT_EQ(risks.status().kind, ui::Status::Kind::stopped);
  EXPECT_EQ(risks.current(), nullptr);
  EXPECT_EQ(risks.answer()->request.session.hands, 4000);

  risks.resume();
  settle_jobs(runner_);
  EXPECT_FALSE(risks.is_stale());
  EXPECT_EQ(risks.answer()->request.session.hands, 5000);
}

TEST_F(PokerModels, AHoldHasItsPretendedEvItsRealEvAndItsRealCost) {
  const double two_pair = model_.dealt.value()->worth.front().ev;
  model_.play_as_if(60'000);
  const ui::DealtHand& hand = *model_.dealt.value();
  const video_poker::HoldResult& chosen = hand.holds->holds.front();
  EXPECT_EQ(to_string(video_poker::held_cards(hand.five(), chosen.hold)), "Jh Qh Ah");
  // One draw in 1,128 makes the royal.
  EXPECT_NEAR(chosen.ev - hand.worth.front().ev, (60'000 - 4500) / 1128.0, 1e-9);
  EXPECT_NEAR(hand.worth.front().cost, two_pair - hand.worth.front().ev, 1e-9);
}

TEST_F(PokerModels, AnEditedPayTableHasANameOfItsOwn) {
  model_.game.progressive().type("8000");
  EXPECT_EQ(good(model_.game.for_file()).title, "Aoguru");
  pay("pay-flush").type("17");
  settle_jobs(runner_);
  EXPECT_EQ(game_title(model_.play.value()->game()).text(), "Aoguru (edited)");
  EXPECT_EQ(good(model_.game.for_file()).title, "Aoguru (edited)");
  EXPECT_EQ(good(model_.game.for_file()).id, "aoguru-edited");
  pay("pay-flush").type("17x");
  EXPECT_THAT(refusal(model_.game.for_file()), HasSubstr("17x"));
}

TEST_F(PokerModels, ABadPayHoldsEveryResultThatRestsOnIt) {
  pay("pay-flush").type("0.0001");
  for (const ui::Work* work :
       std::initializer_list<ui::Work*>{&model_.play, &model_.dealt, &model_.card.played,
                                        &model_.bankroll.risks, &model_.bankroll.wait}) {
    EXPECT_EQ(work->status().input, "pay-flush");
    EXPECT_THAT(work->status().cause.text(), HasSubstr("three decimals"));
  }
  EXPECT_EQ(model_.inputs().values()["typed-pay-flush"], "0.0001");
}

TEST_F(PokerModels, TheMeterNeedsNoJobAndLeavesAGhostUntilThePaysChange) {
  model_.begin_drag();
  EXPECT_EQ(model_.ghost(), std::nullopt);
  model_.game.progressive().type("8000");
  EXPECT_TRUE(runner_.is_idle());
  EXPECT_EQ(model_.play.value()->strategy_royal, 8000);
  EXPECT_EQ(model_.ghost(), 4500);
  pay("wheel-mean").type("70");
  EXPECT_EQ(pay("pay-quads").text(), "140");
  settle_jobs(runner_);
  EXPECT_EQ(model_.ghost(), std::nullopt);
}

TEST_F(PokerModels, PaysForOneCoinAreThoseOfTheWholeBetAndNameTheVariant) {
  model_.game.load(good(video_poker::find_game("jacks-9-6")));
  model_.game.one_coin().set(true);
  EXPECT_EQ(pay("pay-full-house").text(), "9");
  pay("pay-full-house").type("7");
  pay("pay-flush").type("5");
  settle_jobs(runner_);
  EXPECT_EQ(game_title(model_.game.value()).text(), "Jacks or Better 7/5");
  // The Wizard of Odds gives 96.1472%.
  EXPECT_NEAR(model_.play.value()->payout(model_.play.value()->best()), 0.961472, 5e-7);
  model_.lines.bet.type("10");
  EXPECT_EQ(pay("pay-full-house").text(), "7");
  EXPECT_EQ(model_.game.value().royal(), 8000);
}

TEST_F(PokerModels, LinesAndADeckThatAreEditedMakeAnotherGame) {
  using namespace video_poker;
  model_.game.load(good(find_game("jacks-8-5")));
  for (const auto& [ranks, coins] : {std::pair("a", "400"), {"2-4", "200"}}) {
    ASSERT_TRUE(model_.lines.add_line());
    model_.lines.ranks.type(ranks);
    model_.lines.pay.type(coins);
    EXPECT_EQ(model_.lines.ranks.text().toUpper(), QString(ranks).toUpper());
  }
  settle_jobs(runner_);
  EXPECT_EQ(game_title(model_.game.value()).text(), "Bonus Poker 8/5");
  EXPECT_NEAR(model_.play.value()->payout(model_.play.value()->best()), 0.991660, 5e-7);
  EXPECT_TRUE(model_.slips().empty());

  model_.lines.set_condition({.pattern = Pattern::five_of_a_kind});
  settle_jobs(runner_);
  EXPECT_THAT(model_.slips().at(0).text(), HasSubstr("no hand of this deck"));
  model_.lines.set_deck({.jokers = 1});
  model_.lines.remove_line();
  EXPECT_EQ(good(read_game(model_.inputs().values()["game"].toString().toStdString())),
            model_.game.value());
  EXPECT_EQ(model_.game.value().lines.size(), 10);
}

TEST_F(PokerModels, OwnGamesAreKeptByTitleForEveryWindow) {
  video_poker::Game game = good(video_poker::find_game("deuces-joker-12-9"));
  ASSERT_TRUE(model_.own_games.keep(game, "../角の台"));
  const auto kept = good(model_.own_games.keep(with_royal(game, 5000), "../角の台"));
  ui::OwnGames other;
  ASSERT_EQ(other.all().size(), 1);
  EXPECT_EQ(good(other.all()[0].game), kept);
  EXPECT_EQ(kept.lines, with_royal(game, 5000).lines);
  ASSERT_TRUE(other.remove(QString(other.all()[0].path)));
  EXPECT_TRUE(ui::OwnGames().all().empty());
}

TEST_F(PokerModels, AnOwnCardOutlastsTheMeterAndOtherGamesButNotAnotherDeck) {
  model_.game.load(good(video_poker::find_game("jacks-9-6")));
  model_.card.lengths.set_watched(true);
  model_.card.played.set_watched(true);
  settle_jobs(runner_);
  const video_poker::CardPlan best = model_.card.played.current()->plan;
  model_.card.move_line({0, 3}, 1);
  model_.card.remove_line({0, 0});
  model_.game.progressive().type("9000");
  settle_jobs(runner_);
  const auto& own = model_.card.played.current()->plan.sections[0];
  EXPECT_EQ(own.size(), best.sections[0].size() - 1);
  EXPECT_EQ(own[2], best.sections[0][4]);

  const QString kept = model_.card.own();
  model_.game.load(good(video_poker::find_game("jacks-8-5")));
  EXPECT_EQ(model_.card.own(), "");
  model_.game.load(good(video_poker::find_game("jacks-9-6")));
  EXPECT_EQ(model_.card.own(), kept);

  model_.lines.set_deck({.jokers = 1});
  settle_jobs(runner_);
  EXPECT_THAT(model_.card.played.status().cause.text(), HasSubstr("another deck"));
}

TEST(Meters, EveryGamesSliderRunsFromItsStartToPastBreakEven) {
  for (const char* id : {"aoguru", "jacks-8-5", "deuces-full-pay"}) {
    const video_poker::Analysis analysis = good(analyze(good(video_poker::find_game(id))));
    const auto [low, high] = usual_meters(analysis.game(), analysis.curve());
    const double even = std::max(low, analysis.curve().break_even_royal());
    EXPECT_EQ(low, analysis.game().id == "aoguru" ? 2500 : 4000);
    EXPECT_GT(high, 1.2 * even) << id;
    EXPECT_LE(high, 2 * even) << id;
  }
}

}  // namespace explorer::test
