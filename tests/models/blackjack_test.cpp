#include <QTest>

#include "tests/support/settle.hpp"
#include "ui/models/blackjack/blackjack_model.hpp"

namespace explorer::test {

using blackjack::Action;
using blackjack::Row;
using blackjack::Value;

class BlackjackModels : public testing::Test {
 protected:
  BlackjackModels() { settle_jobs(runner_); }
  const ui::HandInPlay& in_play() const { return model_.in_play.value().value(); }

  ui::JobRunner runner_;
  ui::BlackjackModel model_{runner_};
};

TEST_F(BlackjackModels, AnUpcardNeedsNoJob) {
  const json known = reference("blackjack-classic")["grid"]["A"]["soft"]["16"];
  model_.upcard.set(Value::ace);
  EXPECT_TRUE(runner_.is_idle());
  EXPECT_FALSE(model_.in_play.is_stale());
  EXPECT_NEAR(*in_play().play->decision.ev[Action::hit], known["hit"], 1e-12);
}

TEST_F(BlackjackModels, PickingACellOfTheCardKeepsTheTypedHand) {
  model_.hand.type("2,4,T");
  model_.upcard.set(Value::ten);
  model_.pick_row({Row::Kind::hard, 16});
  EXPECT_EQ(in_play().typed, good(blackjack::parse_hand("2,4,T")));

  model_.pick_row({Row::Kind::hard, 12});
  EXPECT_EQ(model_.hand.text(), "2,4,T");
  EXPECT_EQ(in_play().row.number, 12);
  model_.hand.type("2,4,9");
  EXPECT_EQ(in_play().row.number, 15);
}

TEST_F(BlackjackModels, AResultIsStaleFromTheEditUntilItsOwnAnswer) {
  const blackjack::Setup classic = model_.table.setup();
  model_.table.set_rule(blackjack::Setting::decks, "1");
  EXPECT_EQ(model_.solved.status().kind, ui::Status::Kind::working);
  EXPECT_TRUE(model_.in_play.is_stale());
  EXPECT_EQ(model_.solved.answer()->request, classic);
  settle_jobs(runner_);
  EXPECT_EQ(model_.solved.answer()->request.shoe.size(), 52);
  EXPECT_FALSE(model_.in_play.is_stale());
}

TEST_F(BlackjackModels, AShoeThatCouldRunOutLeavesTheLastAnswerStale) {
  model_.table.edit_shoe(good(blackjack::parse_shoe("0,0,0,0,0,0,0,0,0,4")));
  settle_jobs(runner_);
  EXPECT_THAT(model_.solved.status().cause.text(), HasSubstr("run out"));
  EXPECT_TRUE(model_.solved.answer()->request.shoe.infinite);
  model_.table.take_back();
  EXPECT_FALSE(model_.solved.is_stale());
}

TEST_F(BlackjackModels, ASimulationSharpensAndKeepsWhatItHasWhenStopped) {
  ui::BettingModel& betting = model_.betting;
  betting.rounds.type("10000000000");
  model_.table.load(good(blackjack::find_preset("downtown")));
  model_.counting.counts.set_watched(true);
  betting.simulation.set_watched(true);
  const auto rounds = [&] {
    return betting.figures.is_stale() ? 0 : betting.figures.value()->outlook.rounds;
  };
  ASSERT_TRUE(QTest::qWaitFor([&] { return rounds() > 2'000'000; }, 120'000));
  EXPECT_TRUE(betting.simulation.is_sharpening());
  betting.simulation.stop();
  settle_jobs(runner_);
  EXPECT_GT(rounds(), 2'000'000);
  EXPECT_TRUE(betting.simulation.is_rough());

  betting.rounds.type("10000");
  settle_jobs(runner_);
  EXPECT_LT(rounds(), 20'000);
  EXPECT_FALSE(betting.simulation.is_rough());
}

TEST_F(BlackjackModels, IndicesStayAsChosenUntilTheyAreChosenAgain) {
  model_.table.load(good(blackjack::find_preset("downtown")));
  model_.counting.counts.set_watched(true);
  settle_jobs(runner_);
  const blackjack::Strategy chosen = model_.card.counted.value()->strategy;
  model_.counting.ramp.type("1");
  EXPECT_EQ(model_.card.counted.value()->strategy, chosen);
  EXPECT_TRUE(model_.card.would_choose_others());
  model_.card.choose_indices(18);
  EXPECT_NE(model_.card.counted.value()->strategy, chosen);
  EXPECT_FALSE(model_.card.would_choose_others());
}

TEST_F(BlackjackModels, CountingWaitsUntilItIsWatched) {
  model_.table.set_rule(blackjack::Setting::decks, "1");
  settle_jobs(runner_);
  EXPECT_EQ(model_.counting.removal.answer(), nullptr);
  model_.counting.removal.set_watched(true);
  settle_jobs(runner_);
  EXPECT_GT(*(*model_.counting.removal.current())[Value::five], 0);
}

}  // namespace explorer::test
