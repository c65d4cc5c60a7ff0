// Ranges as other tools write them.

#include "core/holdem/range.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::range_formats {
namespace {

using namespace holdem;

std::size_t warnings_in(const std::string& text) {
  return good(parse_range_with_warnings(text)).warnings.size();
}

}  // namespace

TEST(RangeFormats, OtherSpellingsGiveTheSameRange) {
  for (const auto& [text, plain] : std::vector<std::pair<std::string, std::string>>{
           {"AKs:0,5,QQ:0,25", "AKs:0.5,QQ:0.25"},
           {"AKs:0, 55", "55"},
           {"AKs:1,55", "AKs,55"},
           {"AKs:0.5,55", "55,AKs:0.5"},
           {"[62,5]AA[/62,5]", "AA:0.625"},
           {"AhTh+", "AhKh,AhQh,AhJh,AhTh"},
           {"Ah5h-Ah3h", "Ah5h,Ah4h,Ah3h"},
           {"6d5d-8d7d", "8d7d,7d6d,6d5d"},
           {"TsTh-8s8h", "TsTh,9s9h,8s8h"},
           {"AA\r\n1.0;2000\r\nKK\r\n0.5;-10\r\n", "AA,KK:0.5"}}) {
    EXPECT_EQ(parse_range(text), good(parse_range(plain))) << text;
  }
}

TEST(RangeFormats, OnlyDoubtfulTokensWarn) {
  for (const char* text : {"76s+", "AA:0.5,QQ+", "AKs:0,55", "AA\t75\nKK\t25", "{100:AA,66,67:KK}"})
    EXPECT_EQ(warnings_in(text), 1) << text;
  for (const char* text : {"AKs+", "A2s+,22+", "AA,QQ+", "AKs:0.55", "AA,55", "{100:AA,33,50:KK}"})
    EXPECT_EQ(warnings_in(text), 0) << text;
  EXPECT_EQ(warnings_in(default_oop_range()) + warnings_in(default_ip_range()), 0);
}

TEST(RangeFormats, AWeightListOfAnotherLengthIsRefused) {
  std::string weights;
  for (int count = 0; count < Combo::kCount - 1; ++count) weights += "0.5 ";
  EXPECT_THAT(refusal(parse_range(weights)), HasSubstr("1325"));
  EXPECT_THAT(refusal(parse_range(weights + "x")), HasSubstr("\"x\""));
  EXPECT_EQ(good(parse_range(weights + "1")).combo_count(), 663.5);
}

TEST(RangeFormats, AFilesTitleIsPassedOverButNoMistypedHand) {
  for (const std::string title : {"BTN open", "# 22+ or better", "ボタン\r\n\r\nMade in 2026"}) {
    const RangeReading reading = good(good(parse_range_entries(title + "\nQQ+")).at(0).reading);
    EXPECT_EQ(reading.range.combo_count(), 18) << title;
    EXPECT_THAT(reading.warnings.at(0).text(), HasSubstr("as a title"));
  }
  EXPECT_THAT(refusal(parse_range_entries("KQx\nQQ+")), HasSubstr("KQx"));
  EXPECT_THAT(refusal(parse_range_entries("AA,junk\nQQ+")), HasSubstr("junk"));
}

TEST(RangeFormats, EachRangeOfAFileStandsOrFallsAlone) {
  const std::string file =
      "[Userdefined]\n.6max\n..Opens\n...BU {22+}{Wide.\nSee the chart}\n...CO {KQx}\n"
      "..Calls\n...BB {50:AA}\n.Heads-up {AKs}\n";
  const auto entries = good(parse_range_entries(file));
  std::vector<std::string> found;
  found.reserve(entries.size());
  for (const auto& [name, reading] : entries)
    found.push_back(name + '=' + (reading ? to_string(reading->range) : "?"));
  EXPECT_THAT(found, testing::ElementsAre("6max / Opens / BU=22+", "6max / Opens / CO=?",
                                          "6max / Calls / BB=AA:0.5", "Heads-up=AKs"));
  EXPECT_THAT(refusal(read_range_file(file)), HasSubstr("6max / Opens / CO"));
}

}  // namespace explorer::test::range_formats
