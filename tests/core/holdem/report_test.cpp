#include "core/holdem/reports/report.hpp"

#include "core/common/encoding.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::reports {
namespace {

using namespace holdem;

std::string bare() { return data_bytes("Ks7d2c-no-header.tsv"); }
std::string with_header() { return data_bytes("Ks7d2c-header.tsv"); }

std::string notes_of(const Report& report) {
  std::string notes;
  for (const Message& note : report.notes) notes += note.text() + "\n";
  return notes;
}

void expect_reference_paste(const std::string& bytes, const ReportOptions& options = {}) {
  const json expected = reference("turn-reports")["paste"];
  const TurnTable table = good(read_report(good(decode_text(bytes)).text, options)).flops.at(0);
  EXPECT_EQ(to_string(table.flop), "Ks7d2c");
  ASSERT_EQ(table.rows.size(), 49);
  for (const Measure measure : kMeasures) {
    EXPECT_NEAR(table.mean()[measure].value(), expected["mean"][to_string(measure)], 1e-6);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      ASSERT_NEAR(*delta(table.rows[row].value, table.mean())[measure],
                  expected["cards"][row]["delta"][to_string(measure)], 1e-6);
    }
  }
}

constexpr const char* kPio =
    "Aggregation analysis,Viewer, EV in chips\nAction Line,Root\n"
    "Flop,Turn,Global %,OOP Equity,OOP EV,OOP EQR,IP Equity,IP EV,IP EQR,BET 50 freq,BET 200 "
    "freq,CHECK freq\n"
    "Ah 8d 3c,,50,50,100,100,50,100,100,30,20,50\n"
    "Ah 8d 3c,2c,50,40,72,90,60,128,106.667,40,10,50\n"
    "Qh Jh 2d,2c,50,50,100,100,50,100,100,0,0,100\n"
    "3c Ah 8d,Kd,50,60,132,110,40,68,85,20,30,50\n"
    " ,,50,50,100,100,50,100,100,30,20,50\n";

}  // namespace

TEST(Reports, AllFourPastesMatchTheReference) {
  for (const char* name : {"Ks7d2c-no-header.tsv", "Ks7d2c-header.tsv", "Ks7d2c-semicolons.csv",
                           "Ks7d2c-japanese-excel.csv"}) {
    SCOPED_TRACE(name);
    expect_reference_paste(data_bytes(name));
    expect_reference_paste(
        data_bytes(name),
        {.flop = good(parse_flop("Ks7d2c")), .pot = 27.2, .bets = {150, 120, 100, 70, 35}});
  }
}

TEST(Reports, WaysOfSavingChangeNothing) {
  std::string utf16 = "\xFF\xFE";
  for (const char c : with_header()) utf16 += {c, '\0'};
  for (const std::string& bytes :
       {utf16, replaced(bare(), "\n", "\r"), replaced(bare(), "\n", "\t\t\n\n"),
        replaced(bare(), "\t", "  "), replaced(bare(), ".", ","),
        replaced(with_header(), "\t", "  "), "My \"report\n\nmade 2026\n" + with_header(),
        replaced(with_header(), "Card\tEquity\tEV", "Karte\tAnteil\tWert"),
        replaced(with_header(), "Check", "Schieben"),
        '"' + replaced(replaced(replaced(bare(), ".", ","), "\t", "\",\""), "\n", "\"\n\"") + '"',
        replaced(bare(), "Ts\t", "10♠\t"), replaced(bare(), "5", "５"),
        bare() + "Total\t55.7\t15.8\t0\t1\t2\t3\t4\t90\n",
        replaced(with_header(), "Bet 40.8\tBet 32.64\tBet 27.2\tBet 19.04\tBet 9.52",
                 "Bet 1\tBet 2\tBet 3\tBet 4\tBet 5")}) {
    SCOPED_TRACE(bytes.substr(0, 120));
    expect_reference_paste(bytes);
  }
}

TEST(Reports, AssumptionsAndGapsAreNoted) {
  EXPECT_THAT(
      notes_of(good(read_report(bare()))),
      testing::AllOf(HasSubstr("Ks7d2c"), HasSubstr("27.2"), HasSubstr("150,120,100,70,35")));
  const std::string short_of_an_ace = bare().substr(bare().find('\n') + 1);
  EXPECT_THAT(refusal(read_report(short_of_an_ace)), HasSubstr("Give the flop"));
  EXPECT_THAT(notes_of(good(read_report(short_of_an_ace, {.flop = good(parse_flop("Ks7d2c"))}))),
              HasSubstr("leave out: As."));
}

TEST(Reports, RefusalsNameTheLineAndTheCause) {
  const ReportOptions flop{.flop = good(parse_flop("Ks7d2c"))};
  for (const auto& [from, to, said] :
       {std::tuple("Ah\t", "As\t", "Line 2: The card As was already on line 1"),
        {"Ah\t", "Ks\t", "Line 2: Ks is on the flop"},
        {"As\t", "Xs\t", "Line 1: \"Xs\" is not a card"},
        {"57.856", "57.8x", "Line 2: \"57.8x\""},
        {"57.856", "157.8", "Line 2: \"157.8\""},
        {"57.856", "", "Line 2: Column 2 has no value"},
        {"\t50.95", "\t20", "Line 2: The frequencies add up to"},
        {"\t50.95", "\t50.95\t1", "Line 2: The row has 10 cells"}}) {
    EXPECT_THAT(refusal(read_report(replaced(bare(), from, to), flop)), HasSubstr(said));
  }
  EXPECT_THAT(refusal(read_report(bare(), {.bets = {50, 100}})),
              HasSubstr("does not fit 2 bet sizes"));
  EXPECT_THAT(refusal(read_report("As 50 10 10 20 30 15 25", flop)),
              HasSubstr("may be a bet or the check"));
  EXPECT_THAT(refusal(read_report("Flop,OOP Equity,OOP EV\nAs 9s 6h,49,140\n")),
              HasSubstr("no Turn column"));
  EXPECT_THAT(refusal(read_report(" \n")), HasSubstr("empty"));
}

TEST(Reports, PioGivesItsPotAndEitherPlayer) {
  const Report report = good(read_report(kPio));
  ASSERT_EQ(report.flops.size(), 2);
  const TurnTable& table = report.flops[0];
  EXPECT_EQ(table.pot, 200);
  EXPECT_THAT(table.bets, testing::ElementsAre(25, 100));
  ASSERT_EQ(table.rows.size(), 2);
  EXPECT_DOUBLE_EQ(*table.rows[0].value[Measure::average_bet], 0.2 * 0.25 + 0.3);
  EXPECT_EQ(table.rows[0].value[Measure::ev], 132);
  EXPECT_EQ(good(read_report(kPio, {.player = Player::ip})).flops[0].rows[0].value[Measure::ev],
            68);
  EXPECT_FALSE(good(read_report(replaced(kPio, "BET 50 freq,BET 200 freq,CHECK",
                                         "RAISE 90 freq,CALL freq,FOLD")))
                   .flops[0]
                   .mean()[Measure::average_bet]);
}

TEST(Reports, DesktopPostflopHasFractionsAndChips) {
  const TurnTable table = good(read_report("Turn,Combos,Equity,EV,EQR,Bet 30 %,Check "
                                           "%\nAh,100,0.5,33,1.1,0.4,0.6\nKs,-,-,-,-,-,-\n",
                                           {.flop = good(parse_flop("Ks7d2c"))}))
                              .flops[0];
  EXPECT_EQ(table.pot, 60);
  EXPECT_EQ(table.rows.at(0).value[Measure::equity], 0.5);
  EXPECT_DOUBLE_EQ(*table.rows[0].value[Measure::average_bet], 0.2);
}

TEST(Reports, HeadersGiveSizesInManyWays) {
  const ReportOptions options{.flop = good(parse_flop("Ks7d2c")), .pot = 20};
  const auto read = [&](const std::string& header) {
    return read_report("Card\tEquity\tEV\t" + header + "\tCheck\nAh\t55\t12\t40\t60\n", options);
  };
  for (const char* header :
       {"Bet 15", "75%", "Bet 75 %", "3/4 pot", "Three quarters pot", "Bet 3/4", "0.75 pot",
        "0,75x pot", "All-in 15", "ベット 75%", "Bet 15 (75%)"}) {
    EXPECT_THAT(good(read(header)).flops[0].bets, testing::ElementsAre(75)) << header;
  }
  EXPECT_THAT(good(read("Half pot")).flops[0].bets, testing::ElementsAre(50));
  EXPECT_THAT(good(read("Bet pot")).flops[0].bets, testing::ElementsAre(100));
  for (const std::string header :
       {"Halber Pot", "Overbet pot", "Bet 2:3 pot", "Bet 3 fifths pot", "Bet 75\u0081“"})
    EXPECT_THAT(refusal(read(header)), HasSubstr("No bet size can be read")) << header;
  EXPECT_THAT(refusal(read("All-in")), HasSubstr("how large the all-in"));
  EXPECT_THAT(refusal(read("Bet 33-50%")), HasSubstr("\"Bet 33-50%\""));
}

TEST(Reports, APotThatIsStatedIsUsed) {
  const auto bets = [](const std::string& text) {
    return good(read_report(text, {.flop = good(parse_flop("Ks7d2c"))})).flops[0].bets;
  };
  for (const char* text : {"Card,EQ,EV,Pot,Bet 20\nAh,55,22,40,30\nAd,56,23,40,35",
                           "Card,EQ,EV,Pot,Bet 20,Check\nAh,55,22,40,30,70\nAd,56,23,40,35,65",
                           "Pot,40\nCard,EQ,EV,Bet 20\nAh,55,22,30",
                           "Ks7d2c (pot: 40bb)\nCard,EQ,EV,Bet 20\nAh,55,22,30"})
    EXPECT_THAT(bets(text), testing::ElementsAre(50)) << text;
  EXPECT_THAT(bets("3-bet pot 100bb\nCard,EQ,EV,Bet 13.6\nAh,55,16,30"), testing::ElementsAre(50));
  EXPECT_THAT(bets("Card,EQ,EV,Pot,50%,Check\nAh,55,16,10,30,60\nAd,56,16,10,35,55"),
              testing::ElementsAre(50, 100));
  EXPECT_THAT(notes_of(good(read_report("Board: Ah9c4s\n" + with_header()))),
              HasSubstr("title has the flop Ah9c4s"));
}

TEST(Reports, WhatIsAssumedFollowsTheUsersLine) {
  const Spot line{.pot = 6, .sizing = {.oop_turn = {25, 50, 75, 100, 200}}, .flop_bet_percent = 50};
  const Report report = good(read_report(bare(), {.own_line = line}));
  EXPECT_EQ(report.flops[0].pot, 12);
  EXPECT_EQ(report.preview.columns[3].bet_percent, 200);
  EXPECT_EQ(report.preview.columns[7].bet_percent, 25);
  EXPECT_THAT(notes_of(report), HasSubstr("your line"));
  const Report other = good(read_report(bare(), {.own_line = {.sizing = {.oop_turn = {50}}}}));
  EXPECT_THAT(notes_of(other), HasSubstr("150,120,100,70,35% of the pot, as in the default line"));
}

TEST(Reports, GivenSizesThatMayBeAMistakeAreQuestioned) {
  EXPECT_THAT(notes_of(good(read_report(bare(), {.bets = {35, 70, 100, 120, 150}}))),
              HasSubstr("largest bet first"));
  EXPECT_THAT(notes_of(good(read_report(with_header(), {.bets = {300, 75, 50, 33, 25}}))),
              HasSubstr("take the place of those in the header"));
  EXPECT_THAT(refusal(parse_bet_percents("33,3;66,7")), HasSubstr("\"33,3\""));
}

TEST(Reports, JoinedReportsKeepTheirOwnHeaders) {
  const std::string second =
      "Flop,Turn,OOP EV,OOP Equity,OOP EQR,CHECK freq,BET 100 freq\n9s 8s 2d,2c,80,40,100,70,30\n";
  const Report report = good(read_report(kPio + second));
  ASSERT_EQ(report.flops.size(), 3);
  EXPECT_THAT(report.flops[2].bets, testing::ElementsAre(50));
  EXPECT_DOUBLE_EQ(*report.flops[2].rows[0].value[Measure::equity], 0.4);
  EXPECT_DOUBLE_EQ(*report.flops[2].rows[0].value[Measure::average_bet], 0.15);
  EXPECT_THAT(refusal(read_report(kPio + replaced(second, "9s 8s 2d", "Qh Jh 2d"))),
              HasSubstr("earlier report"));
}

TEST(Reports, ARiverIsRefusedHoweverItShows) {
  for (const std::string& text :
       {replaced(kPio, "Root", "Root CHECK CHECK Ks CHECK CHECK 2c"),
        replaced(with_header(), "Card", "River"),
        std::string("Flop,Turn,River,OOP Equity,OOP EV\nAh 8d 3c,2c,Ks,50,10\n")}) {
    EXPECT_THAT(refusal(read_report(text)), HasSubstr("river")) << text.substr(0, 90);
  }
}

TEST(Reports, ColumnsCanBeCorrected) {
  const ReportOptions options{.flop = good(parse_flop("Ks7d2c")),
                              .bets = {50},
                              .roles = good(parse_column_roles("card,ev,equity,check,bet"))};
  const TurnRow row = good(read_report("Ah\t12\t60\t70\t30\n", options)).flops[0].rows[0];
  EXPECT_EQ(row.value[Measure::ev], 12);
  EXPECT_DOUBLE_EQ(*row.value[Measure::average_bet], 0.15);
}

}  // namespace explorer::test::reports
