#include "core/video_poker/line_titles.hpp"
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
       std::initializer_list<ui::Work*>{&model_.play, &model_.dealt, &model_.card,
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
