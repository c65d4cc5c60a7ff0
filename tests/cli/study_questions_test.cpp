// Any line in a study, factors of the user's own, costs, and keeping a study's flops.

#include "tests/cli/command_line.hpp"

namespace explorer::test::study_questions {
namespace {

constexpr auto kTiny = " --oop QQ+,AKs,65s --ip JJ,99,KQs --oop-turn-bets 70 --raises none ";

json flop_in(const std::string& study, const std::string& flop) {
  const json flops = json_of("study export " + study)["flops"];
  return *std::ranges::find(flops, json(flop), [](const json& each) { return each["flop"]; });
}

}  // namespace

TEST(OwnFactorCommands, MarkCardsAndJoinTheTerms) {
  const std::string factors = " --factor a/b=rank:A --factor 雑=not(rag)";
  const json cards = json_of("turn classify Ks7d2c" + factors)["cards"];
  EXPECT_EQ(cards[0]["own"], json({{"a/b", true}, {"雑", true}}));
  EXPECT_EQ(cards[4]["own"]["a/b"], false);
  EXPECT_THAT(run_line("turn classify Ks7d2c --csv" + factors).out,
              HasSubstr("rag,own_a/b,own_雑\nAs,over,0,1,0,0,0,1,1\n"));
  const std::string regress = "turn regress " + data_path("made-up-pio.csv") + factors;
  const json terms = json_of(regress + " --terms a/b,flush")["fits"]["ev"]["terms"];
  ASSERT_EQ(terms.size(), 3);
  EXPECT_EQ(terms[2]["name"], "a/b");
  EXPECT_THAT(json_of(regress)["fits"]["ev"]["terms"].back()["reason"], HasSubstr("follows from"));
  EXPECT_EQ(json_of(regress + " --where flop-suits:1")["rows"], 49);
  expect_refusal(regress + " --terms ace", "\"ace\"");
  expect_refusal("turn classify Ks7d2c --factor over", "NAME=RULE");
  expect_refusal("turn classify Ks7d2c --factor a=rank:1", "a: At character 1");
}

TEST(OwnFactorCommands, AComparisonAllowsForSharedFlops) {
  const std::string report = data_path("made-up-pio.csv");
  const json compared = json_of("turn compare " + report + " --against " + report +
                                kOraclesFactors + " --texture not(flop-suits:1)");
  const json expected = reference("made-up-own-factors")["differences"];
  ASSERT_EQ(compared["fits"]["equity"]["terms"].size(), expected.size());
  for (std::size_t term = 0; const json& ours : compared["fits"]["equity"]["terms"]) {
    const json& theirs = expected[term++];
    EXPECT_NEAR(ours["difference"], theirs["difference"], 1e-6) << ours;
    EXPECT_NEAR(ours["interval"][1].get<double>() - ours["difference"].get<double>(),
                theirs["margin"], 1e-6);
  }
  EXPECT_EQ(json_of("turn compare " + report + " --texture flop-suits:1")["sides"][1]["flops"], 10);
  expect_refusal("turn compare " + report, "--texture");
}

TEST(AnyLineStudies, HoldWhatTurnLineGives) {
  const ScratchFolder folder;
  for (const char* line : {"--flop-line x,b33 --rake 5 --rake-cap 1", "--flop-line x,x --player ip",
                           "--flop-line b50 --player ip", "--follow b50 --oop-flop-bets 50"}) {
    const std::string study = folder.path(std::to_string(std::hash<std::string>()(line)));
    json_of("study run " + study + " --flops - --accuracy 2" + kTiny + line, "Js8s3s");
    const json alone = json_of(std::string("turn line Js8s3s --accuracy 2") + kTiny + line);
    const json stored = flop_in(study, "Js8s3s");
    EXPECT_EQ(stored["player"], alone["player"]) << line;
    EXPECT_EQ(stored["bettor"], alone["player"]) << line;
    EXPECT_EQ(stored["mean"]["ev"], alone["mean"]["ev"]) << line;
    EXPECT_EQ(stored["cards"][0]["bet_mix"], alone["cards"][0]["bet_mix"]) << line;
    EXPECT_EQ(json_of("study flops " + study)["flops"][0]["line_frequency"],
              alone["line_frequency"]);
  }
}

TEST(AnyLineStudies, RefuseAnotherGameAndTakeTheSameInOtherWords) {
  const ScratchFolder folder;
  const std::string run =
      "study run " + folder.path("a") + " --flops sample:1 --accuracy 5" + kTiny;
  expect_refusal(run + "--follow x", "does not lead to a turn");
  EXPECT_FALSE(std::filesystem::exists(folder.path("a")));
  json_of(run + "--flop-bet 40");
  EXPECT_EQ(json_of(run + "--flop-line b40 --player oop --rake 0")["flops_done"], 1);
  expect_refusal(run + "--flop-bet 40 --rake 5", R"(has "rake=0", and these flops have "rake=5")");
  expect_refusal(run + "--flop-bet 40 --player ip",
                 R"(has "player=oop", and these flops have "player=ip")");
  expect_refusal(run + "--flop-line x,b40", "flop-play=ip-bets");
  expect_refusal(run + "--follow b33", "flop-play=free");

  const std::string equities = " --flops - --equity-only --oop QQ+ --ip JJ,AKs";
  json_of("study run " + folder.path("oop") + equities, "Js8s3s");
  json_of("study run " + folder.path("ip") + equities + " --player ip", "Js8s3s");
  EXPECT_NEAR(flop_in(folder.path("oop"), "Js8s3s")["mean"]["equity"].get<double>() +
                  flop_in(folder.path("ip"), "Js8s3s")["mean"]["equity"].get<double>(),
              1, 1e-12);
}

TEST(StudyUpkeep, FlopsAreRemovedReplacedOrSolvedFiner) {
  const ScratchFolder folder;
  const std::string study = folder.path("a");
  json_of("study run " + study + " --flops - --accuracy 5" + kTiny, "Js8s3s Ks7d2c:12 9h9d4h");
  const std::string before = file_bytes(study);
  expect_refusal("study remove " + study + " Js8s3s Kh7d2c", "It has Ks7d2c, which is alike");
  expect_refusal("study refine " + study + " --accuracy 10", "5% already");
  EXPECT_TRUE(file_bytes(study) == before);
  EXPECT_EQ(json_of("study remove " + study + " 4h9d9h")["flops_total"], 2);

  std::filesystem::copy(study, folder.path("coarse"));
  json_of("study refine " + study + " Js8s3s --accuracy 0.3");
  EXPECT_LE(flop_in(study, "Js8s3s")["exploitability_percent"], 0.3);
  EXPECT_GT(flop_in(study, "Ks7d2c")["exploitability_percent"], 0.3);
  json_of("study merge " + folder.path("coarse") + " " + study);
  EXPECT_TRUE(flop_in(folder.path("coarse"), "Js8s3s") == flop_in(study, "Js8s3s"));

  const std::string import = "study import " + study + " " + data_path("Ks7d2c-header.tsv");
  expect_refusal(import + " --replace", "--mix");
  expect_refusal(import + " --mix", "--replace");
  json_of(import + " --mix --replace");
  EXPECT_EQ(flop_in(study, "Ks7d2c")["source"], "GTO+");
  EXPECT_EQ(flop_in(study, "Ks7d2c")["weight"], 12);
  // With that report gone, another needs consent again.
  json_of("study remove " + study + " Ks7d2c");
  expect_refusal(import, "--mix");
}

TEST(CostCommands, TheRangeBetCostsWhatThePeerFound) {
  const json range_bet = reference("holdem-trees")["range_bet"];
  std::string line = "turn cost --flop-line b35 --accuracy 0.1";
  for (const auto& [flag, value] : range_bet["free"]["flags"].items())
    line += (flag == "board" ? " " : " --" + flag + " ") +
            (value.is_string() ? value.get<std::string>() : value.dump());
  const json cost = json_of(line);
  for (const auto& [ours, theirs] :
       {std::pair(cost["ev_lost_bounds"], range_bet["ev_lost_bounds"]),
        {cost["free_ev_bounds"], range_bet["free"]["oop_value_bounds"]},
        {cost["simple_ev_bounds"], range_bet["forced"]["oop_value_bounds"]}}) {
    EXPECT_LE(ours[0], theirs[1]);
    EXPECT_GE(ours[1], theirs[0]);
  }
  EXPECT_GE(cost["ev_lost"], range_bet["ev_lost_bounds"][0]);
  EXPECT_LE(cost["ev_lost"], range_bet["ev_lost_bounds"][1]);
}

TEST(CostCommands, RakeHasNoBoundsAndBadQuestionsAreRefused) {
  const std::string cost = std::string("turn cost Js8s3s --accuracy 2") + kTiny;
  const json raked = json_of(cost + "--flop-line x,b50 --rake 5");
  EXPECT_EQ(raked["player"], "ip");
  EXPECT_GE(raked["ev_lost"], 0);
  EXPECT_FALSE(raked.contains("ev_lost_bounds"));
  const json sizes = json_of(cost + "--turn-size 30,70")["sizes"];
  EXPECT_EQ(sizes[0]["move"], "b30");
  EXPECT_EQ(sizes[1]["move"], "b70");
  expect_refusal(cost, "--flop-line");
  expect_refusal(cost + "--flop-line c", "c");
  expect_refusal(cost + "2h --flop-line b33", "three cards");
  expect_refusal(cost + "2h 2d --turn-size 70", "river");
}

TEST(CostCommands, AStudyPricesFlopRulesAsTurnCostDoesAndShardsMerge) {
  const ScratchFolder folder;
  const std::string rules = " --always 50 --if flop-paired --then 20 --else 50";
  for (const std::string shard : {"1", "2"}) {
    json_of("study run " + folder.path(shard) + " --flops - --accuracy 1 --shard " + shard + "/2" +
                kTiny,
            "Js8s3s:4 9h9d4h:12");
    json_of("study cost " + folder.path(shard) + rules);
  }
  json_of("study merge " + folder.path("all") + " " + folder.path("1") + " " + folder.path("2"));
  const std::string merged = file_bytes(folder.path("all"));
  const json costs = json_of("study cost " + folder.path("all") + rules);
  EXPECT_TRUE(file_bytes(folder.path("all")) == merged) << "nothing was left to solve";
  EXPECT_THAT(costs["finding"], HasSubstr("too few flops"));

  const json& suited = costs["flops"][0];
  const json& paired = costs["flops"][1];
  EXPECT_EQ(suited["texture_size"], 50);
  EXPECT_EQ(
      paired["texture_ev_lost_bounds"],
      json_of(std::string("turn cost 9h9d4h --accuracy 1 --oop-flop-bets 20,50 --flop-line b20") +
              kTiny)["ev_lost_bounds"]);
  EXPECT_NEAR(
      costs["always_ev_lost"],
      (suited["always_ev_lost"].get<double>() + 3 * paired["always_ev_lost"].get<double>()) / 4,
      1e-12);
  expect_refusal("study cost " + folder.path("all") + " --if over", "about the turn");
  json_of("study import " + folder.path("reports") + " " + data_path("made-up-pio.csv"));
  expect_refusal("study cost " + folder.path("reports"), "solved here");
}

}  // namespace explorer::test::study_questions
