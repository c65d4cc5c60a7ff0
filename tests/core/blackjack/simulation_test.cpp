#include "core/blackjack/simulation/simulation.hpp"

#include <tbb/global_control.h>

#include "core/blackjack/betting/outlook.hpp"
#include "tests/core/blackjack/any_rules.hpp"
#include "tests/core/blackjack/tables.hpp"
#include "tests/support/property.hpp"

namespace explorer::test::blackjack_simulation {
namespace {

using namespace blackjack;

CountedTable hi_lo_at(const json& rules, double cards) {
  return good(counted_table(setup_of(rules), good(parse_tags("hi-lo")), {cards, false}));
}

Tallies simulated(const CountedTable& table, const SimulatedPlayer& player, std::int64_t rounds,
                  int seed = 1) {
  Simulation simulation(table, player, seed);
  simulation.play_to(rounds);
  return simulation.tallies();
}

SimulatedPlayer exact_player(const Analysis& analysis) {
  const auto choose = [analysis](const Hand& hand, Value upcard, Allowed allowed, int /*count*/) {
    auto decision = analysis.decide(hand, upcard);
    if (!decision) return Action::stand;
    if (allowed.split && !allowed.surrender && decision->ev[Action::split]) {
      // The engine splits again whenever it may, and that includes split aces that cannot hit.
      Decision unsurrendered{decision->ev};
      unsurrendered.ev[Action::surrender].reset();
      if (unsurrendered.best() == Action::split) return Action::split;
    }
    for (const Action action : kActions) {
      if (!allowed.has(action)) decision->ev[action] = decision->unpeeked[action] = std::nullopt;
    }
    return decision->best();
  };
  return {.choose = choose, .plays_by_totals = false};
}

// Splits, doubles, surrenders and long hands are all common here, so a wrong rule shows quickly.
constexpr auto kLivelyShoe = "14,10,8,3,3,5,2,12,2,13";

void expect_within_four_errors(Estimate ours, const json& theirs, const std::string& name) {
  EXPECT_NEAR(ours.value, theirs[0], 4 * std::hypot(ours.error, theirs[1].get<double>())) << name;
}

}  // namespace

TEST(Simulator, MatchesTheReferenceAtTwoHundredMillionRounds) {
  const json cases = reference("blackjack-counting")["cases"];
  ASSERT_EQ(cases.size(), 3);
  for (const json& known : cases) {
    SCOPED_TRACE(known["id"]);
    Ramp ramp(known["bet_by_true_count"]["-10"]);
    for (int count = -9; count <= 10; ++count)
      ramp = ramp.with_step(count, known["bet_by_true_count"][std::to_string(count)]);
    const Tallies tallies = simulated(hi_lo_at(known["rules"], known["penetration_cards"]),
                                      player_of(strategy_of(known)), 200'000'000);
    const Outlook ours = outlook(tallies.played(), ramp, {.bankroll = 500});
    for (const auto& [name, figure] : {std::pair("mean_win", ours.mean_win),
                                       {"sd", ours.sd},
                                       {"mean_bet", ours.mean_bet},
                                       {"flat_mean", ours.flat_mean},
                                       {"flat_sd", ours.flat_sd},
                                       {"n0", ours.winning->n0},
                                       {"score", ours.winning->score}}) {
      const json& theirs = known["results"][name];
      expect_within_four_errors(figure, theirs, name);
      const double scale = std::sqrt(known["rounds"].get<double>() / 2e8);
      EXPECT_NEAR(figure.error / theirs[1].get<double>(), scale, 0.35 * scale) << name;
    }
    EXPECT_NEAR(ours.risk_of_ruin.value, known["risk_of_ruin_by_formula"]["500"],
                5 * ours.risk_of_ruin.error);
    const std::vector<CountRow> rows = count_rows(tallies);
    ASSERT_EQ(rows.size(), known["by_true_count"].size());
    for (std::size_t at = 0; at < rows.size(); ++at) {
      const json& row = known["by_true_count"][at];
      expect_within_four_errors(rows[at].frequency, row["frequency"], row.dump());
      expect_within_four_errors(*rows[at].edge, row["edge"], row.dump());
      expect_within_four_errors(*rows[at].sd, row["sd"], row.dump());
    }
  }
}

TEST(Simulator, CountsAtEachDecisionOfAPartShoe) {
  const json known = reference("blackjack-counting")["validation"]["cases"][3];
  const Outlook ours = outlook(
      simulated(hi_lo_at(known["rules"], 1), player_of(strategy_of(known)), 10'000'000).played(),
      Ramp(), {});
  EXPECT_NEAR(ours.mean_win.value, known["exact_mean"], 4 * ours.mean_win.error);
  EXPECT_NEAR(ours.sd.value, std::sqrt(known["exact_variance"].get<double>()), 4 * ours.sd.error);
}

TEST(Simulator, AgreesWithTheExactEngineUnderEveryRule) {
  std::vector<json> tables{
      {{"hole", "none"}, {"surrender", "late"}},
      {{"hole", "none"}, {"surrender", "early"}, {"charlie", 5}},
      {{"hole", "obo"}, {"surrender", "early"}, {"hit-split-aces", true}, {"resplit-aces", true}}};
  for (const Setting setting : kSettings.values()) {
    // The other split strategies are ways to play, and no rule of the table.
    if (setting == Setting::decks || setting == Setting::split_strategy) continue;
    for (const std::string& value : usual_values(setting)) {
      if (value != setting_value({}, setting)) tables.push_back({{kSettings[setting], value}});
    }
  }
  for (json& rules : tables) rules["shoe"] = kLivelyShoe;
  tables.insert(tables.end(), {{{"decks", 1}}, {{"decks", 8}, {"soft17", "hit"}}});
  for (int seed = 0; const json& rules : tables) {
    const CountedTable table = hi_lo_at(rules, 1);
    const Analysis analysis = analysis_of(table.setup);
    const Estimate win =
        outlook(simulated(table, exact_player(analysis), 2'000'000, ++seed).played(), Ramp(), {})
            .mean_win;
    EXPECT_NEAR(win.value, analysis.overall_ev(), 4 * win.error) << rules;
  }
}

// The truth is the reference's, whose own error is a hundredth of these.
TEST(Simulator, ErrorsCoverTheTruthAsOftenAsTheyClaim) {
  constexpr int kRuns = 200;
  const json known = reference("blackjack-counting")["cases"][1];
  const CountedTable table = hi_lo_at(known["rules"], known["penetration_cards"]);
  const SimulatedPlayer player = player_of(strategy_of(known));
  std::map<std::string, std::array<double, 2>> covered;
  for (int seed = 0; seed < kRuns; ++seed) {
    const Outlook ours =
        outlook(simulated(table, player, 100'000, seed).played(), Ramp::usual(), {});
    for (const auto& [name, figure] :
         {std::pair("mean_win", ours.mean_win), {"sd", ours.sd}, {"mean_bet", ours.mean_bet}}) {
      const double errors =
          std::abs(figure.value - known["results"][name][0].get<double>()) / figure.error;
      covered[name][0] += errors < 1 ? 1.0 / kRuns : 0;
      covered[name][1] += errors < 2 ? 1.0 / kRuns : 0;
    }
  }
  // Three standard deviations of so many runs.
  for (const auto& [name, shares] : covered) {
    EXPECT_NEAR(shares[0], 0.683, 0.1) << name;
    EXPECT_NEAR(shares[1], 0.954, 0.045) << name;
  }
}

TEST(Simulator, ASeedGivesOneResultWhateverTheThreadsStepsAndVectors) {
  const json known = reference("blackjack-counting")["cases"][1];
  const CountedTable table = hi_lo_at(known["rules"], 200);
  const SimulatedPlayer player = player_of(strategy_of(known));
  const auto win_of = [](const Tallies& tallies) {
    return outlook(tallies.played(), Ramp::usual(), {}).mean_win.value;
  };
  const double expected = win_of(simulated(table, player, 300'000));
  EXPECT_NE(win_of(simulated(table, player, 300'000, 2)), expected);
  const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
  for_each_vector_target([&] {
    Simulation simulation(table, player, 1);
    simulation.play_to(70'000);
    simulation.play_to(300'000);
    EXPECT_EQ(win_of(simulation.tallies()), expected);
  });
}

// One deck dealt deep sometimes runs into the discards, which both must handle alike.
TEST(Simulator, TheLanesPlayAsOneCardAtATimeDoes) {
  const SimulatedPlayer player =
      player_of(strategy_of(reference("blackjack-counting")["cases"][1]));
  check_property(40, [&] {
    blackjack::Setup setup{any_rules(), Shoe::of_decks(any_int(1, 2))};
    const Tags tags =
        good(parse_tags(any_one_of(std::array{"zen", "ko", "-1,.5,1,1,1.5,1,.5,0,-.5,-1"})));
    const CountedTable table = good(counted_table(setup, tags, {}));
    const Seat seat(table, player, {table.penetration});
    ShuffledShoes shoes(seat.most_dealt);
    Shuffler shuffler(any_int(0, 1000), 0);
    Endings in_lanes(1);
    Endings in_turn(1);
    for (int shuffles = 0; shuffles < 50; ++shuffles) {
      shuffler.shuffle(seat.shoe, shoes);
      play_shoes(seat, shoes, {.penetration = table.penetration}, in_lanes);
      for (int shoe = 0; shoe < kShoesAtOnce; ++shoe) {
        Shoe unseen = setup.shoe;
        for (int dealt = 0, seen = 0; dealt < table.penetration;) {
          while (seen < dealt) unseen = unseen.without(shoes.card(seen++, shoe));
          const int count =
              kAllCounts.clamp(static_cast<int>(std::floor(Counter(tags).count(unseen))));
          in_turn.add(Endings::place_of(count) + play_round(seat, shoes, shoe, dealt));
        }
      }
    }
    std::vector<CountTallies> both(2);
    in_lanes.move_into(std::span(both).first(1), setup.rules.blackjack_pays);
    in_turn.move_into(std::span(both).last(1), setup.rules.blackjack_pays);
    RC_ASSERT(both[0] == both[1]);
  });
}

TEST(Simulator, AnotherPenetrationIsAsIfPlayedByItself) {
  const json known = reference("blackjack-counting")["cases"][0];
  for (const int played : {208, 260}) {
    const Tallies tallies =
        simulated(hi_lo_at(known["rules"], played), player_of(strategy_of(known)), 5'000'000);
    const auto other = std::ranges::find(tallies.depths, known["penetration_cards"].get<int>(),
                                         &Tallies::Depth::penetration);
    ASSERT_NE(other, tallies.depths.end());
    expect_within_four_errors(outlook(*other, Ramp::usual(), {}).mean_bet,
                              known["results"]["mean_bet"], "mean_bet");
  }
}

}  // namespace explorer::test::blackjack_simulation
