#include "core/cards/card.hpp"
#include "core/common/csv.hpp"
#include "core/common/encoding.hpp"
#include "core/common/files.hpp"
#include "core/common/numbers.hpp"
#include "core/common/rounding.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test {

TEST(Numbers, ReadAsPeopleTypeThem) {
  for (const char* text : {"4500", " 4,500 ", "４５００", "４，５００．０", "4.5e3", "+4500"})
    EXPECT_EQ(good(parse_number(text, {0, 1e9})), 4500) << text;
}

TEST(Numbers, RefusalsQuoteTheText) {
  for (const std::string text :
       {"45,00", "1,5", "abc", "nan", "inf", "1e999", "12x", "-1", "0,500", "0x10"}) {
    EXPECT_THAT(refusal(parse_number(text, {0, 1e9})), HasSubstr('"' + text + '"'));
  }
  EXPECT_THAT(refusal(parse_integer("2.5", 1, 8)), HasSubstr("whole"));
}

TEST(Numbers, RoundToTwoDigitsAtAnySize) {
  EXPECT_DOUBLE_EQ(first_place(999), 100);
  EXPECT_DOUBLE_EQ(first_place(1000), 1000);
  EXPECT_DOUBLE_EQ(with_two_digits(4351), 4400);
  EXPECT_DOUBLE_EQ(with_two_digits(9960), 10'000);
  EXPECT_DOUBLE_EQ(with_two_digits(0.01234), 0.012);
}

TEST(Cards, ReadAsPeopleTypeThem) {
  for (const char* text : {"AsQdTh", "as qd th", "[As, Qd, 10h]", "A♠ Q♦ T♥", "A♠️Q♦️10♥️",
                           "ＡｓＱｄＴｈ", " As\r\nQd\tTh\n", "As　Qd、Th"}) {
    EXPECT_EQ(to_string(good(parse_cards(text))), "As Qd Th") << text;
  }
}

TEST(Cards, RefusalsNameTheCause) {
  EXPECT_THAT(refusal(parse_cards("As Kd as")), HasSubstr("As appears twice"));
  EXPECT_THAT(refusal(parse_cards("As Kx 2c")), HasSubstr("\"Kx\""));
  EXPECT_THAT(refusal(parse_exactly(3, "As Kd")), HasSubstr("has 2"));
  EXPECT_THAT(refusal(parse_cards("JK JK", 1)), HasSubstr("joker"));
}

TEST(Encoding, UnicodeAndAsciiNeedNoNote) {
  using namespace std::string_literals;
  for (const std::string& bytes :
       {"\xEF\xBB\xBFzカ"s, "\xFF\xFEz\0\xAB\x30"s, "\xFE\xFF\0z\x30\xAB"s}) {
    EXPECT_EQ(good(decode_text(bytes)).text, "zカ");
    EXPECT_FALSE(good(decode_text(bytes)).note);
  }
  std::string unmarked;  // As Equilab writes UTF-16.
  for (const char c : "[Userdefined]\r\n.Button {22+}"s) unmarked += {c, '\0'};
  EXPECT_EQ(good(decode_text(unmarked)).text, "[Userdefined]\r\n.Button {22+}");
  EXPECT_FALSE(good(decode_text("Card,Equity\nAs,57.7\n")).note);
  EXPECT_THAT(refusal(decode_text("PK\3\4\0\0\x08\x81\xFF zip zip zip"s)),
              HasSubstr("not a text file"));
}

TEST(Encoding, ShortAsciiIsAlwaysItself) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text(1 + random() % 30, ' ');
    for (char& c : text) c = static_cast<char>(' ' + random() % 95);
    ASSERT_EQ(good(decode_text(text)).text, text);
  }
}

TEST(Encoding, AGuessIsNamedAndCanBeOverridden) {
  const DecodedText western =
      good(decode_text("Die Gr\xF6\xDF"
                       "e der Eins\xE4tze und die H\xE4ufigkeit"));
  EXPECT_EQ(western.text, "Die Größe der Einsätze und die Häufigkeit");
  EXPECT_THAT(western.note->text(), HasSubstr("ISO-8859-1"));
  const DecodedText named = good(decode_text("z\x83\x4A", "Shift_JIS"));
  EXPECT_EQ(named.text, "zカ");
  EXPECT_FALSE(named.note);
}

TEST(Csv, ReadsQuotesAndCountsLines) {
  CsvReader reader("a,\"b,\"\"c\"\"\r\nd\" ,,\r\r\n,,\n\"open,e", ',');
  EXPECT_THAT(reader.next()->cells, testing::ElementsAre("a", "b,\"c\"\r\nd"));
  const auto last = reader.next();
  EXPECT_EQ(last->line, 5);
  EXPECT_THAT(last->cells, testing::ElementsAre("\"open", "e"));
  EXPECT_FALSE(reader.next());
}

TEST(Csv, KeepsFormulasAsTextAndNumbersAsNumbers) {
  EXPECT_EQ(write_csv_record({"=1+1", "-0.5", "+3%", "@x", "a,\"b\"", "-cmd"}),
            "'=1+1,-0.5,+3%,'@x,\"a,\"\"b\"\"\",'-cmd");
}

TEST(Files, RefusePastTheLimit) {
  const ScratchFolder folder;
  EXPECT_THAT(refusal(read_file(folder.write("big", std::string(kMegabyte + 1, 'x')), kMegabyte)),
              HasSubstr("limit of 1 MB"));
  EXPECT_THAT(refusal(read_file(folder.path("none"), kMegabyte)), HasSubstr("no file"));
}

TEST(Messages, ArgumentsAreNotReadAsPatterns) {
  EXPECT_EQ(Message("test", "%2 is 100% %1%").with("%2", Message("test", "<%1>").with(1.5)).text(),
            "<1.5> is 100% %2%");
}

}  // namespace explorer::test
