#include "core/blackjack/betting/bankroll.hpp"
#include "core/blackjack/strategy/strategy_value.hpp"
#include "tests/core/blackjack/tables.hpp"
#include "tests/support/property.hpp"

namespace explorer::test::blackjack_betting {
namespace {

using namespace blackjack;

double score_of(const std::vector<CountRow>& rows, const Ramp& ramp) {
  double mean = 0;
  double squares = 0;
  for (const CountRow& row : rows) {
    const double bet = ramp.bet(row.count);
    mean += row.frequency.value * bet * row.edge->value;
    squares += row.frequency.value * bet * bet *
               (std::pow(row.sd->value, 2) + std::pow(row.edge->value, 2));
  }
  return mean > 0 ? 1e6 * mean * mean / (squares - mean * mean) : 0;
}

double best_score_of_all(const std::vector<CountRow>& rows, const Ramp& so_far, int count,
                         int spread) {
  if (count > rows.back().count) return score_of(rows, so_far);
  double best = 0;
  for (int bet = std::max(1, static_cast<int>(so_far.bet(count))); bet <= spread; ++bet)
    best = std::max(best, best_score_of_all(rows, so_far.with_step(count, bet), count + 1, spread));
  return best;
}

}  // namespace

TEST(BetRamp, IsReadWrittenAndDragged) {
  const Ramp ramp = good(parse_ramp("1, 2@+1, ４＠２, 4@3, 8.5@5"));
  EXPECT_EQ(to_string(ramp), "1,2@1,4@2,8.5@5");
  EXPECT_EQ(ramp.bet(-30), 1);
  EXPECT_EQ(ramp.bet(4), 4);
  EXPECT_EQ(to_string(ramp.sitting_out_below(-1)), "0,1@-1,2@1,4@2,8.5@5");
  EXPECT_EQ(to_string(ramp.with_bet(1, 6, {-10, 10})), "1,6@1,8.5@5");
  EXPECT_EQ(to_string(ramp.with_bet(2, 0, {-10, 10})), "0,4@3,8.5@5");
  EXPECT_EQ(to_string(ramp.with_bet(-10, 2, {-10, 10})), "2,4@2,8.5@5");
  for (const auto& [text, cause] : {std::pair("", "starts with"),
                                    {"2@1", "starts with"},
                                    {"1,2", "lacks a count"},
                                    {"1,4@2,2@2", "must rise"},
                                    {"1,x@1", "\"x\""},
                                    {"1,2@1.5", "2@1.5"},
                                    {"-1", "-1"},
                                    {"0,0@3", "never bets"}})
    EXPECT_THAT(refusal(parse_ramp(text)), HasSubstr(cause));
}

TEST(BetRamp, TheBestBeatsEveryOtherThatRises) {
  check_property(60, [] {
    std::vector<CountRow> rows;
    for (int count = -1; count <= 3; ++count)
      rows.push_back({count,
                      {any_int(1, 100) / 300.0},
                      {{0.004 * count + any_int(-12, 6) / 1000.0}},
                      {{any_int(10, 13) / 10.0}}});
    const int spread = any_int(1, 6);
    const std::optional<int> sit_out =
        any_int(0, 1) == 0 ? std::nullopt : std::optional(any_int(0, 2));
    const std::optional<Ramp> best = best_ramp(rows, spread, sit_out);
    const double expected = best_score_of_all(rows, Ramp(0), sit_out.value_or(-1), spread);
    RC_ASSERT(best.has_value() == (expected > 0));
    if (best) RC_ASSERT(std::abs(score_of(rows, *best) - expected) < 1e-9 * expected);
  });
}

TEST(Outlook, FollowsItsDefinitionsAndALoserHasNoN0) {
  // In each batch: 1,000 rounds at a count of 0 that lose 10, and 100 at +3 that win 5.
  Tallies::Depth depth{234, std::vector<CountTallies>(Tallies::kBatches)};
  for (CountTallies& batch : depth.batches) {
    batch[kMostCount] = {1000, -10, 1000};
    batch[kMostCount + 3] = {100, 5, 100};
  }
  const Stakes stakes{.unit = 25, .bankroll = 10'000, .rounds_an_hour = 64};
  const Outlook wins = outlook(depth, good(parse_ramp("1,10@2")), stakes);
  const double mean = 40.0 / 1100;
  const double variance = 10 - mean * mean;
  EXPECT_NEAR(wins.win_an_hour.value, mean * 25 * 64, 1e-9);
  EXPECT_NEAR(wins.sd_an_hour.value, std::sqrt(variance) * 25 * 8, 1e-9);
  EXPECT_NEAR(wins.winning->n0.value, variance / (mean * mean), 1e-6);
  EXPECT_NEAR(wins.risk_of_ruin.value, std::exp(-2 * mean * 400 / variance), 1e-12);
  const Stakes allowed{.unit = wins.winning->unit_for_risk.value, .bankroll = 10'000};
  EXPECT_NEAR(outlook(depth, good(parse_ramp("1,10@2")), allowed).risk_of_ruin.value, 0.05, 1e-12);

  const Outlook loses = outlook(depth, Ramp(), stakes);
  EXPECT_FALSE(loses.winning);
  EXPECT_EQ(loses.risk_of_ruin.value, 1);
}

TEST(BankrollFan, AgreesWithWalkingManyBankrolls) {
  constexpr int kWalks = 40'000;
  constexpr int kHours = 100;
  constexpr double kSpread = 40;
  for (const double win : {2.0, -1.0}) {
    const FanPoint end = bankroll_fan({.win_an_hour = {win}, .sd_an_hour = {kSpread}},
                                      {.bankroll = 400, .hours = kHours}, 4)
                             .back();
    std::mt19937 random(5);
    std::normal_distribution hour(win, kSpread);
    std::vector<double> ends(kWalks, 400);
    for (double& money : ends) {
      for (int hours = 0; hours < kHours && money > 0; ++hours) {
        // A walk may touch zero within the hour, and be back above it at the end.
        const double next = std::max(0.0, money + hour(random));
        money =
            std::bernoulli_distribution(std::exp(-2 * money * next / (kSpread * kSpread)))(random)
                ? 0
                : next;
      }
    }
    const auto share_up_to = [&](double most) {
      return static_cast<double>(
                 std::ranges::count_if(ends, [most](double money) { return money <= most; })) /
             kWalks;
    };
    EXPECT_NEAR(share_up_to(0), end.ruined, 0.01);
    for (std::size_t at = 0; at < kFanShares.size(); ++at)
      EXPECT_NEAR(share_up_to(end.bankrolls[at]), std::max(end.ruined, kFanShares[at]), 0.01);
  }
  const FanPoint doomed =
      bankroll_fan({.win_an_hour = {-50}, .sd_an_hour = {10}}, {.bankroll = 1e6, .hours = 100}, 1)
          .back();
  EXPECT_NEAR(doomed.bankrolls[2], 995'000, 0.01);
}

TEST(BlackjackCard, IsWorthWhatFarmersLibrarySays) {
  const json cases = reference("blackjack-counting")["validation"]["cases"];
  for (const json& known : {cases[0], cases[1], cases[2]}) {
    const blackjack::Setup setup = setup_of(known["rules"]);
    const StrategyValue value =
        good(strategy_value(setup, strategy_of(known), good(basic_strategy(setup))));
    EXPECT_NEAR(value.ev, known["exact_mean"], 1e-10) << known["id"];
  }
}

TEST(BlackjackCard, BasicIsTheBooksAndAChangedCellCostsItsHandsMistakes) {
  const blackjack::Setup setup =
      setup_of({{"decks", 8}, {"soft17", "hit"}, {"surrender", "late"}, {"resplit-aces", true}});
  const Strategy basic = good(basic_strategy(setup));
  const Strategy books = strategy_of(reference("blackjack-counting")["cases"][2]);
  for (const Row row : card_rows()) {
    // The books do not bother with two aces that cannot be split.
    for (const Value upcard : kValues) {
      if (row == Row{Row::Kind::soft, 12}) continue;
      EXPECT_EQ(to_string(basic.play({row, upcard})), to_string(books.play({row, upcard})))
          << row.number << " v " << to_string(upcard);
    }
  }
  Strategy own = basic;
  own.set_play({{Row::Kind::pair, 10}, Value::six}, {.otherwise = Play::Otherwise::split});
  const StrategyValue value = good(strategy_value(setup, own, basic));
  const Analysis analysis = analysis_of(setup);
  const Hand tens{Value::ten, Value::ten};
  ASSERT_EQ(value.changes.size(), 1);
  EXPECT_NEAR(value.cost(),
              analysis.hand_chance(tens, Value::six) / 13 *
                  good(analysis.decide(tens, Value::six)).cost(Action::split),
              1e-7);
}

TEST(StrategyFile, VersionOneOpensAndIsWrittenBackAsItWas) {
  const std::string text = data_bytes("version-1/strategy.json");
  const Strategy strategy = good(parse_strategy(text));
  EXPECT_EQ(write_strategy(strategy), text);
  const Hand fifteen{Value::ten, Value::five};
  const Allowed dealt{.double_down = true, .surrender = true};
  EXPECT_EQ(strategy.action(fifteen, Value::ten, dealt, -1), Action::hit);
  EXPECT_EQ(strategy.action(fifteen, Value::ten, dealt, 5), Action::surrender);
  EXPECT_EQ(strategy.action(fifteen, Value::ten, {}, 5), Action::stand);
}

TEST(StrategyFile, NamesWhatIsWrong) {
  const json sound = strategy_file_of(reference("blackjack-counting")["cases"][1]);
  const auto refused = [&](const std::string& path, const json& value) {
    json changed = sound;
    changed[json::json_pointer(path)] = value;
    return refusal(parse_strategy(changed.dump()));
  };
  EXPECT_THAT(refused("/strategy/hard/16", "SSSSSHHHH"),
              HasSubstr("strategy.hard.16: A row is ten"));
  EXPECT_THAT(refused("/strategy/soft/18", "SddddSSHHP"), HasSubstr("\"P\" is not a play"));
  EXPECT_THAT(refused("/strategy/hard/22", "SSSSSSSSSS"), HasSubstr("no row \"22\""));
  EXPECT_THAT(refused("/strategy/pairs", json::object()),
              HasSubstr("strategy.pairs.2: This field is missing"));
  EXPECT_THAT(refused("/index_plays/0/index", 0.5), HasSubstr("index_plays[0].index"));
  EXPECT_THAT(refused("/index_plays/1/row", "16"), HasSubstr("such an index play already"));
  EXPECT_THAT(refused("/insurance_index", "3"), HasSubstr("insurance_index"));
  EXPECT_THAT(refused("/version", 2), HasSubstr("version 2"));

  json surrendering = sound;
  surrendering["strategy"]["hard"]["16"] = "SSSSSHHHRH";
  EXPECT_THAT(doubts_about(good(parse_strategy(surrendering.dump()))).at(0).text(),
              HasSubstr("16 against T never surrenders"));
}

}  // namespace explorer::test::blackjack_betting
