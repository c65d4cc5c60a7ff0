#include <QHeaderView>
#include <QSlider>

#include "tests/ui/window_test.hpp"
#include "ui/design/charts/bar_chart.hpp"

namespace explorer::test {

using BlackjackTab = WindowTest;

TEST_F(BlackjackTab, OpensOnTheClassicExample) {
  EXPECT_EQ(text("play-caption"), "Soft 16 against 5, with no doubling");
  EXPECT_EQ(text("play-best"), "Hit");
  EXPECT_EQ(text("overall-ev"), "-2.421%");
  EXPECT_EQ(cell("grid-soft", "16", 1).data(), "-0.167");
  EXPECT_TRUE(is_orange("grid-soft", cell("grid-soft", "16", 2)));
  EXPECT_FALSE(is_orange("grid-soft", cell("grid-soft", "16", 1)));
  EXPECT_NEAR(find<ui::BarChart>("dealer-outcomes")->bars().sets[0].values.back(), 41.640366958,
              1e-6);
}

TEST_F(BlackjackTab, PickingAnUpcardMovesTheOrange) {
  EXPECT_TRUE(is_orange("grid-hard", cell("grid-hard", "16", 1)));
  choose("upcard", "A");
  EXPECT_EQ(cell("grid-hard", "16", 1).data(), "-0.769");
  EXPECT_TRUE(is_orange("grid-hard", cell("grid-hard", "16", 2)));
  EXPECT_EQ(text("upcard-ev-detail"), "Insurance EV -7.692%");
}

TEST_F(BlackjackTab, AClickOnTheCardSelectsTheUpcardAndKeepsTheTypedHand) {
  paste("hand", "A,7");
  click("card-hard", cell("card-hard", "17", 6));
  EXPECT_EQ(find<ui::Choice>("upcard")->key(), "7");
  EXPECT_EQ(find<QLineEdit>("hand")->text(), "A,7");
  EXPECT_EQ(text("stand-chances"), "Stand: win 26.2%, push 36.9%, lose 36.9%");
  EXPECT_THAT(copied("next-cards"), HasSubstr("T\t30.77\t-1.0000"));
}

TEST_F(BlackjackTab, AClickOnAnUpcardOfTheCardAnswersForTheTypedHand) {
  choose("preset", "vegas-strip");
  paste("hand", "8,8");
  QHeaderView* header = find<ui::TableView>("card-hard")->horizontalHeader();
  QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                    {header->sectionViewportPosition(5) + 5, 5});
  EXPECT_EQ(text("card-play-caption"), "Pair 8 (8,8) against 6");
  paste("hand", "Soft 16");
  EXPECT_EQ(text("card-play-best"), "Double");
}

TEST_F(BlackjackTab, CardsArePickedWithTheMouse) {
  pick_card("hand-cards", 2, "T");
  pick_card("dealer-card", 0, "9");
  EXPECT_EQ(text("play-caption"), "Hard 16 (A,5,T) against 9, with no doubling");
}

TEST_F(BlackjackTab, ARuleShowsItsEffectAndMarksWhatItFlips) {
  choose("preset", "downtown");
  choose("decks", "6");
  EXPECT_EQ(text("overall-ev"), "-0.615%");
  EXPECT_EQ(find<ui::Choice>("soft17")->aside("stand"), "+0.21%");
  EXPECT_EQ(cell("card-hard", "11", 10).data(), "Dh");
  choose("soft17", "stand");
  const QModelIndex eleven = cell("card-hard", "11", 10);
  EXPECT_EQ(eleven.data(), "H");
  EXPECT_TRUE(find<ui::TableView>("card-hard")->table().rows[eleven.row()][10].framed);
  EXPECT_TRUE(is_orange("grid-pairs", cell("grid-pairs", "8", 4)));
}

TEST_F(BlackjackTab, ATypedHandShowsWhatEachMistakeCosts) {
  choose("decks", "1");
  choose("hole", "peek");
  choose("upcard", "T");
  paste("hand", "２，４，Ｋ");
  choose("explained", "actions");
  EXPECT_EQ(cell("hand-actions", "Stand", 1).data(), "-0.5448");
  EXPECT_EQ(text("play-detail"), "Mistakes cost: Hit 0.004");
  paste("hand", "2,2,2,2,2");
  EXPECT_THAT(problem("hand"), HasSubstr("cannot deal"));
  EXPECT_TRUE(is_dimmed("play"));
  EXPECT_FALSE(is_dimmed("grid-hard"));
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
  EXPECT_THAT(text("status"), HasSubstr("run out"));
  EXPECT_EQ(text("overall-ev"), all_tens);
  press("reshuffle");
  EXPECT_EQ(text("overall-ev"), fresh);
}

TEST_F(BlackjackTab, TheNewRulesShowTheirEffects) {
  choose("preset", "european");
  choose("double", "any");
  choose("split-hands", "1");
  // From blackjack-more-rules.json.
  EXPECT_EQ(find<ui::Choice>("hole")->aside("obo"), "+0.08%");
  EXPECT_EQ(find<ui::Choice>("charlie")->aside("5"), "+1.69%");
  choose("charlie", "5");
  paste("hand", "2,2,3,3,4");
  EXPECT_EQ(text("play-detail"), "There is no other choice");
}

TEST_F(BlackjackTab, CountingOffersARealShoeAndFollowsTheSlider) {
  auto* slider = find<QSlider>("true-count");
  auto* offer = page().current_view().findChild<QAbstractButton*>("need-action");
  ASSERT_TRUE(offer->isVisible());
  choose("preset", "vegas-strip");
  settle();
  slider->setValue(10 + 4);
  EXPECT_EQ(text("count-edge-caption"), "Your edge at a count of +4");
  EXPECT_THAT(text("count-edge"), testing::StartsWith("+"));
  EXPECT_TRUE(is_orange("play-changes", cell("play-changes", "1", 4)));
  EXPECT_EQ(cell("play-changes", "1", 1).data(), "Insurance");
  press("learn-5");
  EXPECT_EQ(find<ui::TableView>("card-indices")->table().rows.size(), 5);
}

TEST_F(BlackjackTab, ThreeTablesCoverAllUpcards) {
  EXPECT_EQ(cell("upcard-table", "2", 7).data(), "35.36");
  choose("published-table", "hands");
  EXPECT_EQ(cell("upcard-table", "Hard 16", 4).data(), "-0.167");
  choose("published-table", "edge");
  EXPECT_EQ(cell("upcard-table", "All hands", 1).data(), "-2.421");
  EXPECT_THAT(copied("upcard-table"),
              testing::StartsWith("How the edge adds up · Infinite deck, S17"));
}

}  // namespace explorer::test
