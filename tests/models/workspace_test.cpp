#include "tests/support/settle.hpp"
#include "ui/models/workspace/history.hpp"
#include "ui/models/workspace/models.hpp"
#include "ui/models/workspace/place.hpp"

namespace explorer::test {

TEST(Schema, AVersionOneWorkspaceOpensWholeAsTheGameThatItMeant) {
  const Home home;
  ui::JobRunner runner;
  ui::Models models(runner);
  const ui::Workspace stored = good(ui::read_workspace(data_bytes("version-1/workspace.json")));
  good(models.check(stored));
  models.restore(stored);
  settle_jobs(runner);
  for (const auto& [tab, inputs] : stored.asKeyValueRange()) {
    for (const auto& [name, value] : inputs.asKeyValueRange())
      EXPECT_TRUE(models.inputs()[tab][name] == value) << name.toStdString();
  }
  const holdem::Spot& spot = models.turn.solve.setup().spot;
  EXPECT_EQ(to_string(spot.forced_line()), "b35");
  EXPECT_FALSE(spot.rake.is_taken());

  EXPECT_EQ(models.blackjack.table.setup().rules.blackjack_pays, 1.2);
  EXPECT_EQ(models.blackjack.table.setup().shoe.size(), 305);
  EXPECT_EQ(models.video_poker.play.value()->royal(), 6000);
  EXPECT_EQ(models.video_poker.play.value()->strategy_royal, 50'000);
  EXPECT_EQ(models.turn.solve.setup().spot.stack, 80);
  EXPECT_EQ(models.turn.figures.value()->source, ui::TurnFigures::Source::report);
}

TEST(Schema, AVersionTwoWorkspaceHasEveryNameAndComesBackAsItWas) {
  const Home home;
  ui::JobRunner runner;
  ui::Models models(runner);
  const std::string text = data_bytes("version-2/workspace.json");
  ui::Workspace stored = good(ui::read_workspace(text));
  good(models.check(stored));
  models.restore(stored);
  settle_jobs(runner);
  EXPECT_EQ(json::parse(good(ui::write_workspace(models.inputs())).toStdString()),
            json::parse(text));

  const holdem::Spot& spot = models.turn.solve.setup().spot;
  EXPECT_TRUE(spot.free_flop);
  EXPECT_TRUE(spot.rake == (holdem::Rake{5, 3}));
  EXPECT_EQ(to_string(spot.locks.at(0).path), "x,b50");
  EXPECT_TRUE(models.turn.solve.viewpoint() ==
              (holdem::Viewpoint{good(holdem::parse_actions("x,b50,c")), holdem::kOop}));
  EXPECT_EQ(models.turn.seats()[holdem::kIp], "CO");
  EXPECT_EQ(models.turn.own.factors().at(0).rule.text(), "over and not flush");
  EXPECT_FALSE(models.turn.own.factors().at(1).is_term);
  EXPECT_FALSE(models.turn.own.rule.is_readable());
  models.video_poker.card.played.set_watched(true);
  settle_jobs(runner);
  EXPECT_EQ(models.video_poker.card.played.answer()->value.sections[0].lines[1].text().text(),
            "3 to a royal: QJT");

  stored["turn"]["locks"] = R"({"Ks7d2c": [{"path": "x", "hands": "AA"}]})";
  EXPECT_THAT(refusal(models.check(stored)), HasSubstr("turn.locks: "));
}

TEST(Schema, OneHistoryUndoesEveryTab) {
  ui::JobRunner runner;
  ui::Models models(runner);
  ui::History history([&] { return models.inputs(); },
                      [&](const ui::Workspace& inputs) { models.restore(inputs); });
  history.restart();
  models.blackjack.hand.type("8,8");
  history.end_step();
  models.video_poker.game.progressive().type("9000");
  history.end_step();
  models.turn.board.type("junk");

  history.undo();
  EXPECT_EQ(models.turn.board.text(), "Ks 7d 2c");
  history.undo();
  EXPECT_EQ(models.video_poker.game.progressive().text(), "4500");
  EXPECT_EQ(models.blackjack.hand.text(), "8,8");
  history.redo();
  EXPECT_EQ(models.video_poker.game.value().royal(), 9000);
}

TEST(Places, ReleaseOnesNumbersBecomeNames) {
  EXPECT_THAT(good(ui::read_place({"2", "1", "6", "2", "1", "1", "2"})),
              testing::IsSupersetOf({"turn", "blackjack.counting", "video-poker.bankroll",
                                     "turn.factors", "blackjack.shoe", "turn.factor-rules"}));
  EXPECT_THAT(good(ui::read_place({"99"})), testing::Contains("blackjack"));
  EXPECT_THAT(good(ui::read_place({"turn", "turn.ranges"})),
              testing::ElementsAre("turn", "turn.ranges"));
  EXPECT_THAT(refusal(ui::read_place({"1", "?"})), HasSubstr("?"));
}

}  // namespace explorer::test
