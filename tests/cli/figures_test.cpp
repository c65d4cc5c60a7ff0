#include "core/video_poker/advice/hold_worth.hpp"
#include "tests/cli/command_line.hpp"

namespace explorer::test {

TEST(UpcardTables, TheClassicTableAgreesWithExactFractions) {
  const json known = reference("blackjack-classic");
  const json tables = json_of("blackjack-tables --preset classic");
  for (const json& row : tables["dealer"]) {
    EXPECT_NEAR(row["bust"], known["dealer"][row["upcard"].get<std::string>()]["bust"], 1e-12);
  }
  const json& sixteen = tables["hands"][12];
  EXPECT_NEAR(sixteen["A"], known["grid"]["A"]["hard"]["16"]["hit"], 1e-12);
  EXPECT_NEAR(sixteen["5"], known["grid"]["5"]["hard"]["16"]["stand"], 1e-12);

  double sum = 0;
  for (const json& row : tables["edge"])
    sum += row["hand"] == "all" ? 0 : row["total"].get<double>();
  EXPECT_NEAR(sum, known["overall_ev"], 1e-12);
  // Hard 4 is two twos: one deal in 13 squared, and one upcard in 13.
  const json& four = known["grid"]["A"]["hard"]["4"];
  EXPECT_NEAR(tables["edge"][0]["A"], four["hit"].get<double>() / (13 * 13 * 13), 1e-12);
}

TEST(UpcardTables, TheEdgeAddsUpWhereTheDealerAlwaysHasBlackjack) {
  const json tables = json_of("blackjack-tables --shoe 1,0,0,0,0,0,0,0,0,40 --surrender early");
  double sum = 0;
  for (const json& row : tables["edge"])
    sum += row["hand"] == "all" ? 0 : row["total"].get<double>();
  EXPECT_NEAR(sum, tables["overall_ev"], 1e-12);
  expect_refusal("blackjack-tables --table odds", "odds");
}

TEST(HoldWorth, APretendedRoyalChangesTheHoldButNotWhatItIsWorth) {
  const json chased = json_of("video-poker hand Jh Jd Qh Qd Ah --strategy-royal 60000")["holds"];
  const json honest = json_of("video-poker hand Jh Jd Qh Qd Ah")["holds"];
  // One draw in 1,128 makes the royal, which is pretended to pay 55,500 more.
  const json& first = chased[0];
  EXPECT_EQ(first["cards"].size(), 3);
  EXPECT_NEAR(first["real_ev"], first["ev"].get<double>() - 55'500.0 / 1128, 1e-9);
  EXPECT_NEAR(first["real_cost"], honest[0]["ev"].get<double>() - first["real_ev"].get<double>(),
              1e-9);
}

TEST(LineFigures, EquityAgainstTheRangeStandsBesideEquityAgainstTheCallers) {
  const std::string ranges = " --oop QQ+,AKs,65s --ip 77,KQs,JJ,43s";
  const json card = json_of("turn line Ks7d2c" + ranges)["cards"][0];
  const double exact = json_of("turn equity --board Ks7d2cAs" + ranges)["oop_equity"];
  EXPECT_NEAR(card["value"]["range_equity"], exact, 1e-12);
  EXPECT_LT(card["value"]["equity"], exact - 0.01) << "the weakest hands have folded";
}

TEST(CurveReasons, NameTheChangeSinceTheValueBefore) {
  const json points = json_of("video-poker curve --at 60000,50000 --reasons")["points"];
  EXPECT_EQ(points[0]["reason"], "2 to a royal > one pair");
}

}  // namespace explorer::test
