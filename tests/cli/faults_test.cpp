#include "tests/support/faults.hpp"

#include "tests/cli/command_line.hpp"

namespace explorer::test::faults {
namespace {

// On a board that leaves every case most of its hands, against a range that tells them apart.
Finished equity_of(const std::string& range) {
  const std::string typed = range.starts_with('@') ? '@' + fault_path(range.substr(1)) : range;
  return run_line("turn equity --json --board Qs4d2c --ip 22+,AK,T9s,75s --oop " + typed);
}

std::string line_of(const json& words, const ScratchFolder& folder) {
  std::string line = "--json";
  for (const std::string word : json::array_t(words.rbegin(), words.rend())) {
    const bool is_sample = word.ends_with(".csv") || word.ends_with(".tsv");
    line.insert(0, (is_sample                  ? fault_path(word)
                    : word.ends_with(".study") ? folder.path(word)
                                               : word) +
                       ' ');
  }
  return line;
}

void expect_means(const json& flop, const json& means) {
  for (const auto& [measure, mean] : means.items()) {
    if (mean.is_null()) {
      EXPECT_TRUE(flop["mean"][measure].is_null());
    } else {
      EXPECT_NEAR(flop["mean"][measure], mean, 1e-8);
    }
  }
}

}  // namespace

TEST(FaultCases, Ranges) {
  ASSERT_EQ(fault_cases("range").size(), 13);
  for (const json& fault : fault_cases("range")) {
    SCOPED_TRACE(fault.dump());
    const Finished read = equity_of(fault["range"]);
    ASSERT_EQ(read.status, 0) << read.err;
    EXPECT_EQ(read.out, equity_of(fault["same_as"]).out);
    if (fault.contains("warns")) {
      EXPECT_THAT(read.err, HasSubstr("warning"));
    }
  }
}

TEST(FaultCases, ReportsAndRefusals) {
  ASSERT_EQ(fault_cases("args").size(), 10);
  for (const json& fault : fault_cases("args")) {
    SCOPED_TRACE(fault.dump());
    const ScratchFolder folder;
    const Finished finished = run_line(line_of(fault["args"], folder));
    if (fault.contains("refused") || (finished.status != 0 && fault.contains("or_refused"))) {
      EXPECT_EQ(finished.status, 2);
      const std::string error = finished.err.substr(finished.err.find("error: "));
      EXPECT_TRUE(
          fault.contains("or_refused") ||
          gives_the_cause(error.substr(std::min(error.rfind("sv:") + 1, error.size())), fault))
          << error;
      EXPECT_TRUE(std::filesystem::is_empty(folder.path("")));
      continue;
    }
    const json flop = json::parse(finished.out)["flops"][0];
    expect_means(flop, fault["mean"]);
    EXPECT_EQ(flop["cards"].size(), fault.value("cards", flop["cards"].size()));
    if (fault.contains("warns")) {
      EXPECT_THAT(finished.err, HasSubstr("leave out: Ah"));
    }
  }
}

TEST(FaultCases, FlopLists) {
  ASSERT_EQ(fault_cases("flops").size(), 3);
  for (const json& fault : fault_cases("flops")) {
    const ScratchFolder folder;
    json_of("study run " + folder.path("a") + " --equity-only --flops " +
            fault_path(fault["flops"]));
    std::vector<double> weights;
    const json exported = json_of("study export " + folder.path("a"));
    for (const json& flop : exported["flops"]) weights.push_back(flop["weight"]);
    EXPECT_THAT(weights,
                testing::UnorderedElementsAreArray(fault["weights"].get<std::vector<double>>()));
  }
}

TEST(FaultCases, WhatWasAskedForSettlesTheRefusal) {
  const auto mean = [](const std::string& name, const std::string& more) {
    return json_of("turn report --flop Ks7d2c " + fault_path(name) + more)["flops"][0]["mean"];
  };
  EXPECT_NEAR(mean("mixed-decimal-marks.csv", " --pot 27.2")["ev"], 15.0, 1e-9);
  const json sized = json_of("turn report --bets 300 " + fault_path("allin-header.tsv"));
  EXPECT_EQ(sized["columns"][3]["bet_percent"], 300);
  EXPECT_EQ(sized["flops"][0]["bets"].back(), 300);
}

TEST(FaultCases, RegressWarnsOfUnlikeLines) {
  const Finished pooled = run_line("turn regress " + fault_path("pio-bet-call.csv") + " " +
                                   fault_path("pio-check-bet-call.csv"));
  EXPECT_EQ(pooled.status, 0);
  EXPECT_THAT(pooled.err, HasSubstr("flop-moves=check bet 20 call"));
}

TEST(RangeFiles, ABadRangeIsNamedAndATreeGivesEachSeatItsOwn) {
  const ScratchFolder folder;
  const std::string some = "turn equity --board Qs4d2c --ip 22+ --oop @" +
                           folder.write("a.ini", "[Userdefined]\n.Bad {KQx}\n.Good {AA}\n");
  EXPECT_THAT(run_line(some + "#good").err, HasSubstr("1 of the file's other ranges"));
  expect_refusal(some + "#Bad", "\"KQx\"");
  EXPECT_EQ(json_of(some + "#2"), json_of(some + "#Good"));
  const std::string tree = "@" + fault_path("pio-tree.txt");
  const std::string line = "turn equity --board Qs4d2c --oop " + tree;
  EXPECT_EQ(json_of(line + " --ip " + tree), json_of(line + "#OOP --ip " + tree + "#IP"));
}

TEST(EncodingOption, NamesTheGuessAndOverridesIt) {
  const ScratchFolder folder;
  // "ボタン" in Shift_JIS: too little to tell it from Western text.
  const std::string file = folder.write("ranges.ini",
                                        "[Userdefined]\r\n.Under the gun {AA}\r\n.\x83\x7B\x83\x5E"
                                        "\x83\x93 {KK}\r\n.The cutoff and the rest {QQ}\r\n");
  const std::string line = "turn equity --board Qs4d2c --ip 22+ --oop ";
  EXPECT_THAT(run_line(line + "@" + file + "#ボタン").err, HasSubstr("--encoding"));
  EXPECT_EQ(json_of(line + "@" + file + "#ボタン --encoding cp932"), json_of(line + "KK"));
  expect_refusal(line + "AA --encoding klingon", "\"klingon\" is not the name of an encoding");
  expect_refusal(line + "@" + file + " --encoding utf-8", "not a text file in utf-8");
}

}  // namespace explorer::test::faults
