#include "core/holdem/study/flop_list.hpp"

#include "tests/support/test_data.hpp"

namespace explorer::test::flop_lists {
namespace {

using namespace holdem;

// As "AsKd2c:2.5 Qh7h3d:12", or the refusal.
std::string listed(const std::string& text) {
  const auto list = read_flop_list(text);
  if (!list) return refusal(list);
  std::string flops;
  for (const auto& [flop, weight] : list->flops)
    flops += (flops.empty() ? "" : " ") + to_string(flop) + ':' + format_number(weight);
  return flops;
}

}  // namespace

TEST(FlopLists, AllClassesAndStratifiedSamples) {
  std::map<double, int> weights;
  for (const WeightedFlop& entry : all_flops()) ++weights[entry.weight];
  EXPECT_EQ(weights, (std::map<double, int>{{4, 299}, {12, 1170}, {24, 286}}));
  const FlopList sample = sample_flops(135, 7);
  EXPECT_EQ(sample.size(), 135);
  // 325 of the 1,755 classes are paired, and 286 are of one suit.
  EXPECT_EQ(std::ranges::count_if(sample, &Flop::is_paired, &WeightedFlop::flop), 25);
  EXPECT_EQ(std::ranges::count(sample, 1,
                               [](const WeightedFlop& entry) { return entry.flop.suit_count(); }),
            22);
  EXPECT_FALSE(std::ranges::equal(sample, sample_flops(135, 8), {}, &WeightedFlop::flop,
                                  &WeightedFlop::flop));
}

TEST(FlopLists, WaysOfSavingChangeNothing) {
  for (const char* text : {
           "AsKd2c:2.5\nQh7h3d:12",
           "AsKd2c:2.5, Qh7h3d:12 # two on a line",
           "AsKd2c:2,5,Qh7h3d:12,",
           "AsKd2c: 2.5\rQh7h3d: 12\r",
           "As Kd 2c:2.5\n[Qh 7h 3d]:12",
           "As Kd 2c 2.5\nQh 7h 3d 12",
           "AsKd2c 2,5\nQh7h3d 12",
           "askd2c\t2.5\t\t\r\n\t\t\r\nQH7H3D\t12\t\t\r\n",
           "Flop;Gewicht\nAsKd2c;2,5\nQh7h3d;12\nGesamt;14,5",
           "sep=;\nFlop|Weight\nAsKd2c|2.5\nQh7h3d|12",
           "My 25 flops\nExported,2026\n\nBoard,Weight\nAsKd2c,\"2,5\"\nQh7h3d,12\nTotal,14.5",
           "Flop,Weight,Share\n,(n),%\nAsKd2c,2.5,17\nQh7h3d,12,83",
           "#Flop\tEquity\tWeight\nAsKd2c\t55\t2.5\nQh7h3d\t48\t12",
           "Flop,Same as,Weight\nAsKd2c,AhKc2d,2.5\nQh7h3d,Qs7s3h,12",
           "Weight,Flop\n2.5,AsKd2c\n12,Qh7h3d\n14.5,Total",
           "2.5\tAs Kd 2c\n12\tQh 7h 3d",
           "1,AsKd2c,2.5\n2,Qh7h3d,12",
           "#,Flop,Equity,Percent,Weight,Note\n1,AsKd2c,55,17%,2.5,dry; high\n2,Qh7h3d,48,83%,12,",
           ",Flop,Weight\n,AsKd2c,2.5\n,Qh7h3d,12\n,,14.5",
           "Card 1,Card 2,Card 3,Weight\nAs,Kd,2c,2.5\nQh,7h,3d,12",
           "Flop,Weight\nAsKd2c,2.5\nPaired flops\nWeight,Flop\n12,Qh7h3d",
           "AsKd2c,rainbow,2.5\nQh7h3d,two-tone,12",
           "フロップ，重み\nＡｓＫｄ２ｃ，２．５\nQ♥7♥3♦，12\n合計，14.5",
           "AsKd2c,2.5\nQh7h3d,12\n2cKdAs,2.5",
       }) {
    EXPECT_EQ(listed(text), "AsKd2c:2.5 Qh7h3d:12") << text;
  }
}

TEST(FlopLists, FlopsWithNoWeightsCountAlike) {
  for (const char* text :
       {"AsKd2c Qh7h3d", "Flop\nAs Kd 2c\n\nQh,7h,3d # note", "AsKd2c,\nQh7h3d,", "AsKd2c;Qh7h3d;",
        "Flop,Weight\nAsKd2c,\nQh7h3d,", "Flop,Equity\nAsKd2c,55\nQh7h3d,48",
        "####\n# What next?\nAsKd2c\nQh7h3d"}) {
    EXPECT_EQ(listed(text), "AsKd2c:1 Qh7h3d:1") << text;
  }
}

TEST(FlopLists, OtherWeightsSettleAThousandsMark) {
  EXPECT_EQ(listed("AsKd2c\t1,500\nQh7h3d\t2.5"), "AsKd2c:1500 Qh7h3d:2.5");
  EXPECT_EQ(listed("AsKd2c\t1,500\nQh7h3d\t2,5"), "AsKd2c:1.5 Qh7h3d:2.5");
  EXPECT_EQ(listed("AsKd2c\t1.500\nQh7h3d\t2,5"), "AsKd2c:1500 Qh7h3d:2.5");
  EXPECT_EQ(listed("AsKd2c\t1.500\nQh7h3d\t2"), "AsKd2c:1.5 Qh7h3d:2");
}

TEST(FlopLists, NoDefaultStandsInForWhatCannotBeRead) {
  for (const auto& [text, said] : std::vector<std::pair<std::string, std::string>>{
           {"AsKd2c,#N/A\nQh7h3d,12", "Line 1: The weight of AsKd2c is \"#N/A\""},
           {"AsKd2c\t####", "\"####\""},
           {"AsKd2c #VALUE!", "\"#VALUE!\""},
           {"AsKd2c,2.5x", "\"2.5x\""},
           {"AsKd2c,two\nQh7h3d,12", "\"two\""},
           {"Flop,Weight\nAsKd2c,many", "\"many\""},
           {"AsKd2c,\nQh7h3d,12", "weight of AsKd2c is empty"},
           {"Flop,Weight\nAsKd2c\nQh7h3d,12", "weight of AsKd2c is empty"},
           {"AsKd2c:", "weight of AsKd2c is empty"},
           {"AsKd2c:0", "outside the range"},
           {"AsKd2c;1,500", "1.5000 or 1500"},
           {"Flop;Weight\nAsKd2c;1.728\nQh7h3d;12", "1.7280 or 1728"},
           {"AsKd2c,50%\nQh7h3d,0.25", "percent sign"},
           {"Flop,Weight,Flop,Weight\nAsKd2c,4,Qh7h3d,12", "More cards follow"},
           {"AsKd2c,2,5", "Columns 2 and 3"},
           {"Flop,Weight\nAsKd2c,2,5", "\"2,5\""},
           {"AsKd2c 2 Qh7h3d 3", "More cards follow"},
           {"AsKd2c AsAsKd", "Line 1"},
           {"AsKd2c Qh7x3d", "Line 1"},
           {"AsKd2c5h,3", "3 cards are needed"},
           {"AsKd2c:2\nAsKd2c:3", "weights 2 and 3"},
           {"AsKx2c,2\nQh7h3d,12", "Line 1: \"Kx2c\" is not a card"},
           {"Ks7d2c\nAsAsKd", "Line 2"},
           {"Ks7d2c\nAK2r", "Line 2"},
           {"Ks7d2c,1\n#REF!,2\nQh7h3d,3", "Line 2: \"#REF!,2\""},
           {"Ks7d2c,1\n,2\nQh7h3d,3", "Line 2"},
           {"Flop,Weight\n", "no flops"}}) {
    EXPECT_THAT(listed(text), HasSubstr(said)) << text;
  }
}

TEST(FlopLists, WhatIsPassedOverIsNoted) {
  const auto notes = good(read_flop_list("My list\nFlop,Equity\nAsKd2c,55")).notes;
  ASSERT_EQ(notes.size(), 2);
  EXPECT_THAT(notes[0].text(), HasSubstr("\"My list\""));
  EXPECT_THAT(notes[1].text(), HasSubstr("(\"Equity\") is not read as weights"));
}

}  // namespace explorer::test::flop_lists
