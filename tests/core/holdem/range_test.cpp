#include "core/cards/hand_strength.hpp"
#include "core/holdem/equity.hpp"
#include "tests/support/property.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::ranges {
namespace {

using namespace holdem;

double weight_in(const std::string& range, const std::string& cards) {
  const auto pair = good(parse_cards(cards));
  return good(parse_range(range)).weight(Combo(pair[0], pair[1]));
}

void count_hands(CardSet cards, int next, int left, std::array<int, 9>& counts,
                 std::vector<Strength>& seen) {
  if (left == 0) {
    const Strength strength = hand_strength(cards);
    ++counts[static_cast<int>(category_of(strength))];
    Strength& slot = seen[strength % seen.size()];
    if (slot != strength)
      (slot == 0 ? slot : *std::ranges::find_if(seen, [&](Strength other) {
        return other == 0 || other == strength;
      })) = strength;
    return;
  }
  for (int index = next; index <= kDeckSize - left; ++index)
    count_hands(cards | Card(index), index + 1, left - 1, counts, seen);
}

}  // namespace

// The well-known frequencies of the 133,784,560 seven-card hands, which make 4,824 different fives.
TEST(HandStrength, CountsEverySevenCardHand) {
  std::array<int, 9> counts{};
  std::vector<Strength> seen(4'000'037);
  count_hands({}, 0, 7, counts, seen);
  EXPECT_THAT(counts, testing::ElementsAre(23294460, 58627800, 31433400, 6461620, 6180020, 4047644,
                                           3473184, 224848, 41584));
  EXPECT_EQ(seen.size() - std::ranges::count(seen, 0), 4824);
}

TEST(Ranges, TheCommonNotation) {
  for (const auto& [text, combos] : {std::pair("22+", 78),
                                     {"JJ-77", 30},
                                     {"77 - JJ", 30},
                                     {"A5s-A2s", 16},
                                     {"A2s-A5s", 16},
                                     {"KTs+", 12},
                                     {"T9s+", 4},
                                     {"AK", 16},
                                     {"aq+", 32},
                                     {"AsKs", 1},
                                     {"random", 1326},
                                     {"T9s-65s", 20},
                                     {"ＡＫｓ、A10o\nQQ", 22},
                                     {"", 0}}) {
    EXPECT_EQ(good(parse_range(text)).combo_count(), combos) << text;
  }
}

TEST(Ranges, EveryWayOfWritingWeights) {
  EXPECT_EQ(weight_in("AKs:0.5", "AhKh"), 0.5);
  EXPECT_EQ(weight_in("2d2c: 0.285, 5c4c: 3e-8", "5c4c"), 3e-8);
  EXPECT_EQ(weight_in("[63.0]Q8s,KQo[/63.0],AA", "KhQd"), 0.63);
  EXPECT_EQ(weight_in("[63.0]Q8s,KQo[/63.0],AA", "AhAd"), 1);
  EXPECT_EQ(weight_in("{100:22+,A2s+,24:A4o,89:Q7s,T7s}", "Tc7c"), 0.89);
  EXPECT_EQ(weight_in("{22:33}", "3c3d"), 0.22);
  EXPECT_EQ(weight_in("AA,AsAh:0.25", "AhAs"), 0.25);
  const auto file =
      good(read_range_file("[Userdefined]\r\n.6max\r\n..BU {100:22+}\r\n..CO {50:AA}\r\n"));
  EXPECT_EQ(file.at(1).name, "6max / CO");
  EXPECT_EQ(file.at(1).range.combo_count(), 3);
}

TEST(Ranges, ABadTokenIsQuotedAndNeverDropped) {
  for (const std::string token : {"AX", "AAs", "AKs:1.5", "AKs:", "A5s-K2s", "JJ-A2s", "AsAs", "+",
                                  "[50]", "{", "}", "[/50]"}) {
    EXPECT_THAT(refusal(parse_range("QQ," + token + ",JJ")), HasSubstr('"' + token + '"'));
  }
}

TEST(Ranges, TheirTextReadsBackExactly) {
  check_property(100, [] {
    Range range;
    for (int i = 0; i < 150; ++i)
      range.set(HandClass{any_int(0, 12), any_int(0, 12)}, any_int(1, 3) / 3.0);
    for (int i = 0; i < 3; ++i) range.set(Combo::all()[any_int(0, 1325)], any_int(0, 7) / 7.0);
    RC_ASSERT(good(parse_range(to_string(range))) == range);
  });
}

TEST(Equity, MatchesTheReference) {
  const json expected = reference("holdem");
  const auto equity = [](const json& spot) {
    return good(oop_equity(good(parse_board(spot["board"].get<std::string>())),
                           good(parse_range(spot["oop"].get<std::string>())),
                           good(parse_range(spot["ip"].get<std::string>()))));
  };
  for (const json& spot : expected["equities"])
    EXPECT_NEAR(equity(spot), spot["oop_equity"], 1e-9) << spot;
  for (const json& spot : expected["spots"])
    EXPECT_NEAR(equity(spot["flags"]), spot["oop_equity"], 1e-6) << spot;
  const TurnTable turns =
      good(turn_equities(good(parse_flop("Ks7d2c")), good(parse_range(default_oop_range())),
                         good(parse_range(default_ip_range()))));
  EXPECT_NEAR(*turns.find({Rank::five, Suit::hearts})->value[Measure::equity],
              expected["equities"][1]["oop_equity"], 1e-9);
}

}  // namespace explorer::test::ranges
