#include "tests/cli/command_line.hpp"

namespace explorer::test::any_spot {
namespace {

const json& trees() {
  static const json cases = reference("holdem-trees");
  return cases;
}

json solve_case(const json& spot, const std::string& more) {
  std::string line = "turn solve " + more;
  for (const auto& [flag, value] : spot["flags"].items())
    line += " --" + flag + " " +
            (value.is_string() ? value.get<std::string>()
             : flag == "locks" ? "-"
                               : value.dump());
  const json solved = json_of(line, spot["flags"].value("locks", json()).dump());
  EXPECT_NEAR(solved["oop_equity"], spot["oop_equity"], 1e-6) << spot["name"];
  return solved;
}

// The reference's single precision allows 0.01 chip.
json expect_overlap(const json& spot, const std::string& more) {
  const json solved = solve_case(spot, more);
  EXPECT_LE(solved["oop_value_bounds"][0], spot["oop_value_bounds"][1].get<double>() + 0.01)
      << spot["name"];
  EXPECT_GE(solved["oop_value_bounds"][1], spot["oop_value_bounds"][0].get<double>() - 0.01)
      << spot["name"];
  return solved;
}

constexpr auto kSmall = " --oop QQ+,AJs,65s --ip JJ,88,KQs,AQs --oop-turn-bets 50 ";

std::string small_turn() {
  return std::string("turn solve --board Js8s3s2h --pot 16 --stack 90") + kSmall;
}

}  // namespace

TEST(ReferenceTrees, FreeFlops) {
  ASSERT_EQ(trees()["spots"].size(), 3);
  for (const json& spot : trees()["spots"]) {
    const json solved = expect_overlap(spot, "--accuracy 0.1");
    ASSERT_EQ(solved["actions"].size(), spot["root_actions"].size());
    for (const json& action : solved["actions"])
      EXPECT_TRUE(spot["root_actions"].contains(action["step"].get<std::string>())) << action;
  }
}

TEST(ReferenceTrees, Rake) {
  ASSERT_EQ(trees()["rake"].size(), 2);
  for (const json& spot : trees()["rake"]) {
    const json solved = solve_case(spot, "--accuracy 0.1");
    for (const char* key : {"oop_ev", "ip_ev"})
      EXPECT_NEAR(solved[key], spot[key], 0.0015 * spot["flags"]["pot"].get<double>())
          << spot["name"];
    EXPECT_FALSE(solved.contains("oop_value_bounds"));
  }
}

TEST(ReferenceTrees, Locks) {
  ASSERT_EQ(trees()["locks"].size(), 2);
  for (const json& spot : trees()["locks"]) expect_overlap(spot, "--accuracy 0.01");
}

TEST(ReferenceTrees, ForcedLinesAndWhatTheyCost) {
  const json& ip_bets = trees()["flop_lines"][0];
  EXPECT_NEAR(expect_overlap(ip_bets, "--accuracy 0.1")["line_frequency"],
              ip_bets["oop_call_frequency"], 0.02);
  const json& range_bet = trees()["range_bet"];
  const json forced = expect_overlap(range_bet["forced"], "--accuracy 0.1");
  EXPECT_NEAR(forced["ip_call_frequency"], range_bet["forced"]["ip_call_frequency"], 0.02);
}

TEST(ReferenceTrees, TheBenchmarkFlopWithinItsMemory) {
  EXPECT_LE(expect_overlap(trees()["benchmark"], "--max-memory 450")["exploitability_percent"],
            0.5);
}

TEST(AnySpotCommands, ALineMeasuresEitherPlayer) {
  const std::string line = std::string("turn line Js8s3s --flop-line x,b50") + kSmall;
  const json bettor = json_of(line + "--path 2h,x");
  const json caller = json_of(line + "--player oop");
  EXPECT_EQ(bettor["player"], "ip");
  EXPECT_EQ(bettor["pot"], 32);
  EXPECT_EQ(bettor["bets"], json({70}));
  EXPECT_FALSE(bettor.contains("ip_call_frequency"));
  for (const char* measure : {"equity", "range_equity", "ev"}) {
    EXPECT_NEAR(bettor["mean"][measure].get<double>() + caller["mean"][measure].get<double>(),
                measure == std::string("ev") ? 32 : 1, 1e-3);
  }
  const json deuce =
      *std::ranges::find(bettor["cards"], "2h", [](const json& card) { return card["card"]; });
  EXPECT_NEAR(deuce["bet_mix"][0], bettor["actions"][1]["frequency"], 1e-5);
}

TEST(AnySpotCommands, AFollowedLineIsAsFrequentAsItsMovesInTheSavedSolve) {
  const ScratchFolder folder;
  const std::string file = folder.path("flop.solve");
  const json line = json_of("turn line Js8s3s --follow b33 --save " + file + kSmall);
  const double bets = json_of("turn show " + file)["actions"][1]["frequency"];
  const double calls = json_of("turn show " + file + " --path b33")["actions"][1]["frequency"];
  EXPECT_NEAR(line["line_frequency"], bets * calls, 1e-5);
  EXPECT_NEAR(line["ip_call_frequency"], calls, 1e-5);
  EXPECT_NEAR(line["flop_bet"], 5.28, 1e-12);
}

TEST(AnySpotCommands, ASavedSolveShowsTheSameAndGoesFurther) {
  const ScratchFolder folder;
  const std::string file = folder.path("turn.solve");
  const std::string look = " --path x,b70,c,Kh --hands --kinds";
  const json solved = json_of(small_turn() + "--save " + file + look);
  EXPECT_EQ(json_of("turn show " + file + look), solved);
  EXPECT_EQ(solved["hands"][0]["move_evs"].size(), solved["actions"].size());
  json_of("turn resume " + file + " --accuracy 0.05");
  EXPECT_LE(json_of("turn show " + file)["exploitability_percent"], 0.05);
}

TEST(AnySpotCommands, APioTreeGivesTheBoardUnlessOneIsNamed) {
  const ScratchFolder folder;
  const std::string solve =
      "turn solve --situation @" +
      folder.write(
          "tree.txt",
          "#Range0#AA\n#Range1#KK\n#Board#Kh 8d 2c 3s 7h\n#Pot#60\n#EffectiveStacks#970\n");
  EXPECT_EQ(json_of(solve)["oop_equity"], 0);
  EXPECT_EQ(json_of(solve + " --board Qh8d2c3s7h")["oop_equity"], 1);
  expect_refusal("turn solve --situation btn-vs-bb", "--board is required");
}

TEST(AnySpotCommands, RefusalsNameTheCause) {
  const ScratchFolder folder;
  const auto expect_bad_lock = [&](const std::string& path, const std::string& hands,
                                   const std::string& mix, const std::string& cause) {
    const json locks = json::array({{{"path", path}, {"hands", hands}, {"mix", json::parse(mix)}}});
    expect_refusal(small_turn() + "--locks " + folder.write("locks.json", locks.dump()), cause);
  };
  expect_bad_lock("b40", "random", R"({"f": 1})", "no move b40 at this point. The moves are x,b50");
  expect_bad_lock("b50", "random", R"({"r3": 1})", "no move r3");
  expect_bad_lock("b50", "random", R"({"f": 0.5, "c": 0.4})", "adds up to 0.9");
  expect_bad_lock("b50", "random", R"({"f": 1.5, "c": -0.5})", "-0.5");
  expect_bad_lock("b50,f", "random", R"({"f": 1})", "Nobody is to act");
  expect_bad_lock("x,x,Js", "random", R"({"x": 1})", "Js cannot be dealt");
  expect_bad_lock("", "22", R"({"x": 1})", "holds none of \"22\"");
  expect_refusal(small_turn() + "--rake -1", "--rake: \"-1\"");
  expect_refusal(small_turn() + "--flop-line b33", "three cards");
  expect_refusal("turn line Ks7d2c --flop-line x", "one check");
  expect_refusal("turn line Ks7d2c --flop-line b33,x", "x cannot be forced");
  expect_refusal("turn line Ks7d2c --follow b33,f", "does not lead to a turn");
  expect_refusal("turn line Ks7d2c --flop-bet 30 --flop-line b30", "only one of");
}

}  // namespace explorer::test::any_spot
