#include "core/holdem/equity.hpp"
#include "core/holdem/situations/flop_lines.hpp"
#include "core/holdem/situations/library.hpp"
#include "core/holdem/situations/pio_tree.hpp"
#include "core/holdem/study/study.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::situations {
namespace {

using namespace holdem;
using testing::ElementsAre;

constexpr auto kTree =
    "#Type#NoLimit\r\n#Range0#AA,KK:0.5\r\n#Range1#QQ\r\n#Board#Ks 7d 2c 5h\r\n#Pot#55\r\n"
    "#EffectiveStacks#975\r\n#Rake.Enabled#True\r\n#Rake.Fraction#0.07\r\n#Rake.Cap#20\r\n"
    "#AllinThreshold#67\r\n#FlopConfigIP.BetSize#30 66\r\n#FlopConfig.RaiseSize#3x,60\r\n"
    "#TurnConfig.BetSize#50, 2e\r\n#TurnConfigIP.BetSize#70\r\n#TurnConfigIP.RaiseSize#a\r\n"
    "#RiverConfig.BetSize#80\r\n#RiverConfig.DonkBetSize#30\r\n#RiverConfigIP.BetSize#90\r\n"
    "add_line 0 30\r\nbuild_tree\r\n";

TEST(Situations, EachFlopPlayGivesItsLineAndIsFoundAgainFromIt) {
  Situation situation = good(find_situation("BTN-vs-BB"));
  const std::vector<Card> flop = good(parse_board("9s8d7c"));
  situation.spot.flop_bet_percent.reset();
  situation.spot.flop_line = good(parse_actions("x,a"));
  const std::vector<std::string> lines{"b25", "x,b25", "x,x", "x,a", ""};
  for (auto line = lines.begin(); const FlopPlay play : kFlopPlays.values()) {
    situation.flop_play = play;
    const Spot spot = spot_of(situation, flop);
    EXPECT_EQ(to_string(spot.forced_line()), *line++);
    EXPECT_EQ(situation_of(spot).flop_play, play);
    EXPECT_TRUE(spot_of(situation_of(spot), flop) == spot);
    good(validate(spot_of(situation, good(parse_board("9s8d7c2h")))));
  }
  EXPECT_THAT(refusal(find_situation("utg")), HasSubstr("three-bet-pot, btn-vs-bb, sb-vs-bb"));
}

TEST(Situations, TheFollowedLineIsTheNearestThatTheTreeHas) {
  std::vector<Actions> lines;
  for (const char* line : {"x,x", "x,b50,c", "x,b75,c", "b25,c", "b25,r3,c"})
    lines.push_back(good(parse_actions(line)));
  for (const auto& [wanted, found] :
       {std::pair("x,b75", "x,b75,c"), {"x,b33", "x,b50,c"}, {"", "b25,c"}})
    EXPECT_EQ(to_string(line_to_follow(lines, good(parse_actions(wanted)))), found);
  EXPECT_EQ(pot_after({.pot = 16}, lines.back()), 16 + 2 * 12);
  EXPECT_EQ(pot_after({.pot = 16, .stack = 10}, lines.back()), 16 + 2 * 10);
}

TEST(Situations, SeatsHaveNamesOnlyWhereTheyAreKnown) {
  Situation situation = situation_of(good(find_situation("sb-vs-bb")).spot);
  EXPECT_THAT(seat_names(situation).items, ElementsAre("SB", "BB"));
  situation.spot.oop = good(parse_range("AA"));
  situation.seats[kIp] = "ヒーロー";
  EXPECT_THAT(seat_names(situation).items, ElementsAre("OOP", "ヒーロー"));
}

TEST(Situations, AStudysTextKeepsEveryWayToPlayTheFlop) {
  Situation situation = ready_made_situations().front();
  situation.spot.rake = {5, 3};
  situation.spot.sizing.ip_flop = {20, 50};
  situation.spot.flop_line = good(parse_actions("b25,r3"));
  for (const FlopPlay play : kFlopPlays.values()) {
    situation.flop_play = play;
    const Viewpoint viewpoint{good(parse_actions("x,b50")), kIp};
    const std::string text = StudySettings::of(situation, true, viewpoint, 1, false).text();
    const StudySettings read = good(StudySettings::parse(text));
    good(validate(read));
    EXPECT_EQ(read.player, kIp);
    // Their bets by texture are 35% and 25%.
    for (const char* cards : {"Ks7d2c", "Ks7s2s"}) {
      Spot expected = spot_of(situation, good(parse_cards(cards)));
      if (play != FlopPlay::free) expected.sizing.ip_flop = BetSizing().ip_flop;
      EXPECT_TRUE(read.spot_on(good(parse_flop(cards))) == expected) << text;
    }
    EXPECT_THAT(refusal(StudySettings::parse(replaced(text, "\nrake=5", ""))),
                HasSubstr("cannot be read"));
  }
}

TEST(PioTrees, GiveASituationAndListAllThatWasNotUsed) {
  const auto [situation, board, notes] = good(read_pio_tree(kTree));
  EXPECT_EQ(to_string(board), "Ks 7d 2c 5h");
  EXPECT_EQ(situation.flop_play, FlopPlay::free);
  EXPECT_EQ(situation.spot.oop.combo_count(), 9);
  EXPECT_EQ(situation.spot.pot, 55);
  EXPECT_EQ(situation.spot.stack, 975);
  EXPECT_TRUE(situation.spot.rake == (Rake{7, 20}));
  EXPECT_TRUE(situation.spot.sizing ==
              (BetSizing{{50}, {70}, {80}, {90}, {true, {3}}, {}, {30, 66}}));
  std::vector<std::string> said;
  said.reserve(notes.size());
  for (const Message& note : notes) said.push_back(note.text());
  EXPECT_THAT(said,
              ElementsAre(HasSubstr("FlopConfig has no bet size, so OOP never"),
                          HasSubstr("FlopConfig.RaiseSize: \"60\""),
                          HasSubstr("TurnConfig.BetSize: \"2e\""), HasSubstr("3x,allin"),
                          HasSubstr("may lead"), HasSubstr("AllinThreshold"),
                          HasSubstr("DonkBetSize"), HasSubstr("add_line 0 30\", are not used: 2")));
}

TEST(PioTrees, NothingUnreadableTakesADefault) {
  for (const auto& [part, damaged, cause] : std::vector<std::array<std::string, 3>>{
           {"#Pot#55", "#Pot#lots", "Pot: \"lots\""},
           {"#EffectiveStacks#975", "", "EffectiveStacks: This field is missing"},
           {"#Range1#QQ", "#Range1#QX", "Range1: "},
           {"5h", "Ks", "Board: "},
           {"#0.07", "#7", "Rake.Fraction: "},
           {"#True", "#Yes", "Rake.Enabled: "},
           {"NoLimit", "Limit", "not no-limit"},
           {"build_tree", "#pot#60", "given twice"}})
    EXPECT_THAT(refusal(read_pio_tree(replaced(kTree, part, damaged))), HasSubstr(cause));
  EXPECT_THAT(refusal(read_pio_tree("")), HasSubstr("no PioSOLVER tree"));
}

TEST(Libraries, AVersionOneFileComesBackAsItWas) {
  const std::string text = data_bytes("version-1/library.json");
  const Library library = good(parse_library(text));
  const Situation& situation = library.situations.at("CO対BB, raked");
  EXPECT_EQ(to_string(spot_of(situation, good(parse_board("Ks7d2c"))).flop_line), "x,b25");
  EXPECT_TRUE(situation.spot.rake == (Rake{5, 3}));
  EXPECT_EQ(library.ranges.at("Tight").combo_count(), 28);
  EXPECT_EQ(json::parse(good(library_to_json(library))), json::parse(text));

  for (const auto& [part, damaged, cause] : std::vector<std::array<std::string, 3>>{
           {"\"version\": 1", "\"version\": 2", "format version 2"},
           {R"("rake": "5")", R"("rake": "-5")", "situations[0].settings.rake: "},
           {R"("rake": "5",)", "", "settings.rake: This field is missing"},
           {R"("rake": "5")", R"("rake": "5", "accuracy": "1")", "settings.accuracy: "},
           {"JJ+,AKs\"", R"(AA"}, {"name": "Tight", "range": "KK")", "used twice"}})
    EXPECT_THAT(refusal(parse_library(replaced(text, part, damaged))), HasSubstr(cause));
}

}  // namespace

}  // namespace explorer::test::situations
