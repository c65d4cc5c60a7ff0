#include "tests/cli/command_line.hpp"

namespace explorer::test {

TEST(SolverCommands, BoundsOverlapTheReferenceOnEverySpot) {
  const json spots = reference("holdem")["spots"];
  ASSERT_EQ(spots.size(), 13);
  for (const json& spot : spots) {
    std::string line = "turn solve --accuracy 0.1";
    for (const auto& [flag, value] : spot["flags"].items())
      line += " --" + flag + " " + (value.is_string() ? value.get<std::string>() : value.dump());
    const json solved = json_of(line);
    EXPECT_NEAR(solved["oop_equity"], spot["oop_equity"], 1e-6);
    EXPECT_LE(solved["exploitability_percent"], 0.1);
    EXPECT_LE(solved["oop_value_bounds"][0], spot["oop_value_bounds"][1]) << line;
    EXPECT_GE(solved["oop_value_bounds"][1], spot["oop_value_bounds"][0]) << line;
    EXPECT_TRUE(solved["oop_value_bounds"][0] <= solved["oop_ev"] &&
                solved["oop_ev"] <= solved["oop_value_bounds"][1])
        << line;
  }
}

TEST(SolverCommands, TheTreeIsTheReferencesTree) {
  const auto amounts = [](const std::string& path) {
    std::vector<double> found;
    const json solved =
        json_of("turn solve --board Ks7d2c5h --oop AA --ip QQ --pot 2720 --stack 8665" + path);
    for (const json& action : solved["actions"])
      found.push_back(std::round(action["amount"].get<double>()));
    return found;
  };
  EXPECT_THAT(amounts(""), testing::ElementsAre(0, 952, 1904, 2720, 3264, 4080));
  EXPECT_THAT(amounts(" --path 1,1,3h,1"), testing::ElementsAre(0, 3237, 7713));
  EXPECT_THAT(amounts(" --path 4,1,3h,1"), testing::ElementsAre(0, 5401));
}

TEST(SolverCommands, TheLineAndEquityGiveTheContractsKeys) {
  const json line = json_of("turn line Js8s3s --oop QQ+,AJs --ip JJ,88,KQs --oop-turn-bets 50");
  EXPECT_EQ(line["cards"].size(), 49);
  EXPECT_NEAR(line["cards"][0]["value"]["cb_ave"],
              0.5 * line["cards"][0]["bet_mix"][0].get<double>(), 1e-12);
  EXPECT_EQ(line["pot"], 24);
  for (const char* key :
       {"oop_value_bounds", "exploitability_percent", "ip_call_frequency", "mean"})
    EXPECT_TRUE(line.contains(key)) << key;
  EXPECT_NEAR(
      json_of(
          "turn equity --board 5c4d3h2s --oop QQ+,AKs,AKo --ip 77-55,A5s-A2s,76s")["oop_equity"],
      0.3420337395, 1e-9);
  expect_refusal("turn equity --board Ks7d2c --oop AA,XY --ip KK", "\"XY\"");
  expect_refusal("turn line Ks7d2c --stack 0", "--stack");
  expect_refusal("turn line Ks7d2c --raises big", "\"big\"");
}

}  // namespace explorer::test
