#include <QSlider>

#include "tests/ui/window_test.hpp"
#include "ui/common/bar_chart.hpp"

namespace explorer::test {

using BlackjackTab = WindowTest;

TEST_F(BlackjackTab, OpensOnTheClassicExample) {
  EXPECT_EQ(text("overall-ev"), "-2.421%");
  EXPECT_EQ(cell("upcard-grid", "Soft 16", 1).data(), "-0.167");
  EXPECT_TRUE(is_orange("upcard-grid", cell("upcard-grid", "Soft 16", 2)));
  EXPECT_FALSE(is_orange("upcard-grid", cell("upcard-grid", "Soft 16", 1)));
  EXPECT_NEAR(find<ui::BarChart>("dealer-outcomes")->bars().sets[0].values.back(), 41.640366958,
              1e-6);
}

TEST_F(BlackjackTab, PickingAnUpcardMovesTheOrangeWithoutRecomputing) {
  EXPECT_TRUE(is_orange("upcard-grid", cell("upcard-grid", "Hard 16", 1)));
  choose("upcard", "A");
  EXPECT_TRUE(runner_.is_idle());
  EXPECT_EQ(cell("upcard-grid", "Hard 16", 1).data(), "-0.769");
  EXPECT_TRUE(is_orange("upcard-grid", cell("upcard-grid", "Hard 16", 2)));
  EXPECT_EQ(text("insurance-ev"), "-7.692%");
}

TEST_F(BlackjackTab, AClickOnTheCardSelectsTheUpcardAndExplainsTheCell) {
  click("blackjack-card", cell("blackjack-card", "Hard 17", 6));
  EXPECT_EQ(find<ui::Choice>("upcard")->key(), "7");
  EXPECT_EQ(text("stand-chances"), "Stand: win 26.2%, push 36.9%, lose 36.9%");
  EXPECT_EQ(cell("next-cards", "T", 1).data(), "30.77");
  EXPECT_EQ(cell("next-cards", "T", 2).data(), "-1.0000");
}

TEST_F(BlackjackTab, ARuleShowsItsEffectAndMarksWhatItFlips) {
  choose("preset", "downtown");
  choose("decks", "6");
  EXPECT_EQ(text("overall-ev"), "-0.615%");
  EXPECT_THAT(text("soft17-effects"), HasSubstr("+0.21"));
  EXPECT_EQ(cell("blackjack-card", "Hard 11", 10).data(), "D");
  choose("soft17", "stand");
  const QModelIndex eleven = cell("blackjack-card", "Hard 11", 10);
  EXPECT_EQ(eleven.data(), "H");
  EXPECT_TRUE(find<ui::TableView>("blackjack-card")->table().rows[eleven.row()][10].framed);
  EXPECT_TRUE(is_orange("upcard-grid", cell("upcard-grid", "Pair 8", 4)));
}

TEST_F(BlackjackTab, ATypedHandShowsWhatEachMistakeCosts) {
  choose("decks", "1");
  choose("hole", "peek");
  choose("upcard", "T");
  paste("hand", "２，４，Ｋ");
  EXPECT_EQ(cell("hand-actions", "Stand", 1).data(), "-0.5448");
  EXPECT_EQ(cell("hand-actions", "Hit", 2).data(), "0.0043");
  paste("hand", "2,2,2,2,2");
  EXPECT_THAT(text("hand-problem"), HasSubstr("cannot deal"));
}

TEST_F(BlackjackTab, TheShoeFollowsSeenCardsAndKeepsTheLastGoodResult) {
  choose("preset", "downtown");
  const std::string fresh = text("overall-ev");
  press("seen-5");
  EXPECT_EQ(find<QLineEdit>("count-5")->text(), "7");
  EXPECT_GT(std::stod(text("overall-ev")), std::stod(fresh));
  press("undo-card");
  EXPECT_EQ(text("overall-ev"), fresh);
  for (const char* card : {"A", "2", "3", "4", "5", "6", "7", "8", "9"})
    paste(QString("count-") + card, "0");
  const std::string all_tens = text("overall-ev");
  paste("count-T", "4");
  EXPECT_THAT(text("table-problem"), HasSubstr("run out"));
  EXPECT_EQ(text("overall-ev"), all_tens);
  press("reshuffle");
  EXPECT_EQ(text("overall-ev"), fresh);
}

TEST_F(BlackjackTab, CountingNeedsAFiniteShoeAndFollowsTheSlider) {
  EXPECT_THAT(text("counting-problem"), HasSubstr("infinite"));
  choose("preset", "vegas-strip");
  find<QSlider>("true-count")->setValue(4);
  EXPECT_THAT(text("count-note"), HasSubstr("At +4.0 your edge is +"));
  EXPECT_TRUE(is_orange("play-changes", cell("play-changes", "Insurance", 4)));
}

}  // namespace explorer::test
