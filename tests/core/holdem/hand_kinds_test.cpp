#include "core/holdem/kinds/hand_kinds.hpp"

#include "core/holdem/solver/class_play.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::kinds {
namespace {

using namespace holdem;

Combo combo_of(const std::string& text) {
  const std::vector<Card> cards = good(parse_exactly(2, text));
  return {cards[0], cards[1]};
}

TEST(HandKinds, AreWhatAPlayerWouldCallThem) {
  const std::vector<std::array<std::string, 3>> cases{
      {"Ks7d2c", "7h7c", "set"},
      {"Ks7d2c", "Kh2h", "two-pair"},
      {"Ks7d2c", "AhAc", "overpair"},
      {"Ks7d2c", "AhKh", "top-pair"},
      {"Ks7d2c", "QhQc", "second-pair"},
      {"Ks7d2c", "8h7h", "second-pair"},
      {"Ks7d2c", "6h6c", "weaker-pair"},
      {"Ks7d2c", "AsQs", "air"},  // Backdoor draws are none.
      {"Ks7s2c", "AsQs", "draw"},
      {"Ks7s2c", "As2s", "weaker-pair"},
      {"Ks4d2c", "Ah5h", "draw"},  // A gutshot to the wheel.
      {"9s8d7c", "JhTh", "straight-or-better"},
      {"KsKd7c", "AhKh", "set"},
      {"KsKd7c", "8h7h", "second-pair"},
      {"KsKd7c", "AhAc", "overpair"},
      {"KsKd7c", "AhQh", "air"},
      {"KsKd7c", "7h7d", "straight-or-better"},
      {"KsKdKc", "AhQh", "air"},
      {"Ks7d7c2h", "Kh2d", "top-pair"},  // The sevens outrank the twos.
      {"KsQd7c7h", "KhQh", "two-pair"},
      {"KsKd7c7h", "5h5d", "air"},
      {"KsKdKcKh", "AhAd", "air"},
      {"9s8d7c6h", "AhKd", "air"},  // Everyone has that draw.
      {"9s8d7c6h", "QhJd", "draw"},
      {"Ks9s7s2s", "AhQd", "air"},
      {"Ks7s2c4d9h", "AsQs", "air"},
      {"9s8d7c6h5s", "9h9d", "air"},
      {"9s8d7c6h5s", "Th2d", "straight-or-better"}};
  for (const auto& [board, hand, kind] : cases)
    EXPECT_EQ(to_string(kind_of(combo_of(hand), good(parse_cards(board)))), kind) << board << hand;
}

TEST(HandKinds, AKindsRangeHasWholeClassesWhereItCan) {
  const std::vector<HandPlay> hands{{combo_of("KhQh")}, {combo_of("AhJh")}};
  const std::vector<Card> board = good(parse_cards("Ks7s2c"));
  EXPECT_EQ(to_string(range_of_kind(HandKind::top_pair, hands, board)), "KQs");
  EXPECT_EQ(to_string(range_of_kind(HandKind::draw, hands, board)), "AsJs");
}

TEST(HandPlays, ADecisionIsSeldomReachedUnderHalfAPercent) {
  const Spot spot{.oop = good(parse_range("AhAd:0.5,AhKh:0.5")), .ip = good(parse_range("QhQd"))};
  Position position{.hands = {{combo_of("QhQd"), 0.1}},
                    .waiting_hands = {{combo_of("AhAd"), 0.11}}};
  EXPECT_FALSE(is_seldom_reached(position, spot));
  position.waiting_hands[0].reach = 0.09;
  EXPECT_TRUE(is_seldom_reached(position, spot));
}

TEST(HandKinds, EachHandCountsByHowOftenItGetsHere) {
  const std::vector<HandPlay> hands{{combo_of("QhJh"), 1, 0.2, 0.1, 1, {0.5, 0.5}},
                                    {combo_of("AhKh"), 1, 0.6, 0.9, 20, {0, 1}},
                                    {combo_of("KhQh"), 0.25, 0.2, 0.7, 12, {1, 0}},
                                    {combo_of("7h7c"), 0, 0, 1, 50, {1, 0}}};
  const std::vector<KindPlay> kinds = play_by_kind(hands, good(parse_cards("Ks7d2c")));
  ASSERT_EQ(kinds.size(), 2);
  EXPECT_EQ(kinds[0].kind, HandKind::top_pair);
  EXPECT_THAT((std::array{kinds[0].combos, kinds[0].share, kinds[0].equity, kinds[0].ev,
                          kinds[0].strategy[0]}),
              testing::Pointwise(testing::DoubleNear(1e-12), {1.25, 0.8, 0.85, 18.0, 0.25}));
  EXPECT_EQ(kinds[1].kind, HandKind::air);
}

}  // namespace

}  // namespace explorer::test::kinds
