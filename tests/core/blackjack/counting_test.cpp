#include "core/blackjack/betting/outlook.hpp"
#include "core/blackjack/simulation/simulation.hpp"
#include "tests/core/blackjack/index_oracle.hpp"
#include "tests/core/blackjack/tables.hpp"

namespace explorer::test::blackjack_counting {
namespace {

using namespace blackjack;

CountTable counts_of(const json& rules, const std::string& tags = "hi-lo") {
  return good(count_table(good(counted_table(setup_of(rules), good(parse_tags(tags)), {}))));
}

const CountIndex& index_of(const CountTable& counts, Row row, const std::string& upcard,
                           Action action) {
  const CardCell cell{row, good(parse_value(upcard))};
  const auto found = std::ranges::find_if(counts.indices, [&](const CountIndex& index) {
    return index.cell == cell && index.action == action;
  });
  if (found == counts.indices.end()) throw std::runtime_error("no index against " + upcard);
  return *found;
}

}  // namespace

// The published figures are rounded, and for rules that differ a little from these.
TEST(Counting, CorrelationsAreTheFamiliarOnes) {
  const RemovalEffects effects = good(removal_effects({}, Shoe::of_decks(6)));
  const std::map<std::string, double> correlations = {
      {"hi-lo", 0.97}, {"ko", 0.98}, {"hi-opt-2", 0.91}, {"zen", 0.96}};
  for (const auto& [id, published] : correlations)
    EXPECT_NEAR(*betting_correlation(good(parse_tags(id)), effects), published, 0.015) << id;
}

TEST(Counting, TheIllustrious18AndFab4AreNearTheirPublishedIndices) {
  const json published = reference("blackjack-counting-published");
  const CountTable plain = counts_of(json::object());
  const std::map<std::string, Action> actions{
      {"S", Action::stand}, {"D", Action::double_down}, {"P", Action::split}};
  ASSERT_EQ(published["illustrious_18"]["plays"].size(), 17);
  for (const json& play : published["illustrious_18"]["plays"]) {
    const Row row = play["table"] == "pairs"
                        ? Row{Row::Kind::pair, 10}
                        : Row{Row::Kind::hard, std::stoi(play["row"].get<std::string>())};
    const CountIndex index = index_of(plain, row, play["upcard"], actions.at(play["at_or_above"]));
    EXPECT_NEAR(index.crossing, play["index"], 0.9) << play;
    EXPECT_TRUE(index.is_taken_above) << play;
  }
  const CountTable surrendering = counts_of({{"surrender", "late"}});
  for (const auto& [name, known] : published["fab_4"]["surrender_at_or_above"].items()) {
    const Row row{Row::Kind::hard, std::stoi(name)};
    EXPECT_NEAR(index_of(surrendering, row, name.substr(5), Action::surrender).crossing, known, 0.9)
        << name;
  }
  // A 16 of three cards cannot surrender, so it keeps its own index.
  EXPECT_NEAR(index_of(surrendering, {Row::Kind::hard, 16}, "T", Action::stand).crossing, 0, 0.9);

  const std::vector<RankedIndex> ranked = ranked_indices(plain, Ramp::usual());
  EXPECT_EQ(ranked[0].index, plain.insurance());
  EXPECT_EQ(ranked[1].index, &index_of(plain, {Row::Kind::hard, 16}, "T", Action::stand));
}

TEST(Counting, InsuranceIsPublishedAndTheEdgeRises) {
  for (const auto& [decks, published] : {std::pair(1, 1.4), {2, 2.4}, {6, 3.0}}) {
    const CountTable counts = counts_of({{"decks", decks}});
    EXPECT_NEAR(counts.insurance()->crossing, published, 0.2) << decks;
    ASSERT_EQ(counts.points.size(), 21);
    EXPECT_TRUE(std::ranges::is_sorted(counts.points, {}, &CountPoint::overall_ev)) << decks;
    EXPECT_NEAR((counts.points[14].overall_ev - counts.points[10].overall_ev) / 4, 0.005, 0.0015);
    for (const CountPoint& point : counts.points) EXPECT_NEAR(point.exact_count, point.count, 0.7);
  }
  EXPECT_TRUE(
      std::ranges::is_sorted(counts_of(json::object(), "ko").points, {}, &CountPoint::overall_ev));
}

// Only the plays that come up often can be pinned down this quickly. A resplit would bend the gain
// of splitting tens upward, and so pull the oracle's straight line to the left.
TEST(Counting, IndicesAgreeWithPlayingBothActionsOut) {
  const CountTable counts = counts_of({{"decks", 2}, {"soft17", "hit"}, {"split-hands", 2}}, "ko");
  IndexOracle oracle(counts.table, with_best_indices(counts.basic, counts, Ramp(), kMostIndices),
                     {{&index_of(counts, {Row::Kind::hard, 16}, "T", Action::stand), 5},
                      {&index_of(counts, {Row::Kind::hard, 12}, "3", Action::stand), 5},
                      {&index_of(counts, {Row::Kind::pair, 10}, "6", Action::split), 5}});
  for (const IndexOracle::Watch& watch : oracle.play(700'000)) {
    EXPECT_LT(watch.error(), 0.5);
    EXPECT_NEAR(watch.index->crossing, watch.crossing(), 0.3 + 3 * watch.error());
  }
}

// The oracle gives 1.05 ± 0.07 and 0.17 ± 0.16 over 25 million shoes. Aces that are not split, and
// soft hands that are not doubled, often make a Charlie.
TEST(Counting, AnIndexAllowsForHowACounterPlaysTowardsACharlie) {
  const CountTable counts = counts_of({{"charlie", 5}});
  EXPECT_NEAR(index_of(counts, {Row::Kind::pair, 1}, "T", Action::split).crossing, 1.05, 0.6);
  EXPECT_NEAR(index_of(counts, {Row::Kind::soft, 18}, "2", Action::double_down).crossing, 0.17,
              0.6);
}

// With one deck and a steep ramp the indices are worth enough to be seen in a short run.
TEST(Counting, GainsAddUpToWhatTheSimulatorWins) {
  const CountTable counts = counts_of({{"decks", 1}, {"surrender", "late"}});
  const auto win_with = [&](int indices) {
    Simulation simulation(
        counts.table, player_of(with_best_indices(counts.basic, counts, Ramp::usual(), indices)),
        3);
    simulation.play_to(10'000'000);
    return outlook(simulation.tallies().played(), Ramp::usual(), {}).mean_win.value;
  };
  const double gain = ranked_indices(counts, Ramp::usual())[29].gain_so_far;
  EXPECT_NEAR(win_with(30) - win_with(0), gain, 0.2 * gain);
}

TEST(Counting, AChosenIndexKeepsItsCellsSurrenderAndSparesAChangedCell) {
  const CountTable counts = counts_of({{"surrender", "late"}});
  const CardCell twelve{{Row::Kind::hard, 12}, Value::three};
  Strategy card = counts.basic;
  card.set_play(twelve, {.otherwise = Play::Otherwise::stand});
  const Strategy chosen = with_best_indices(card, counts, Ramp::usual(), 18);
  const Rules& rules = counts.table.setup.rules;
  const auto action = [&](const Hand& hand, Value upcard, int count) {
    return chosen.action(hand, upcard, allowed_unsplit(rules, hand), count);
  };
  using enum Value;
  EXPECT_EQ(action({ten, six}, ten, 3), Action::surrender);
  EXPECT_EQ(action({ten, two, four}, ten, 3), Action::stand);
  EXPECT_EQ(action({ten, two, four}, ten, -3), Action::hit);
  EXPECT_EQ(action({ten, two}, three, -3), Action::stand);
  EXPECT_EQ(chosen.insurance_index, 3);
  EXPECT_EQ(good(parse_strategy(write_strategy(chosen))), chosen);
}

TEST(Counting, ACardChosenWithHugeTagsCanBeReadBack) {
  const Tags tags = good(parse_tags("-30 30 30 30 30 30 0 0 0 -30"));
  const CountTable counts = good(count_table(good(counted_table({}, tags, {}))));
  ASSERT_TRUE(std::ranges::any_of(
      counts.indices, [](const CountIndex& index) { return index.whole > kMostCount; }));
  const Strategy chosen = with_best_indices(counts.basic, counts, Ramp(), kMostIndices);
  EXPECT_EQ(good(parse_strategy(write_strategy(chosen))), chosen);
}

TEST(Counting, RefusesWhatCannotBeCounted) {
  const Tags hi_lo = good(parse_tags("hi-lo"));
  EXPECT_THAT(refusal(counted_table({.shoe = Shoe::infinite_deck()}, hi_lo, {})),
              HasSubstr("infinite"));
  EXPECT_THAT(refusal(counted_table({}, hi_lo, good(parse_penetration("95%")))),
              HasSubstr("292 at most"));
  EXPECT_EQ(good(counted_table({}, hi_lo, good(parse_penetration("７５％")))).penetration, 234);
  EXPECT_THAT(refusal(parse_penetration("0.75")), HasSubstr("75%"));
  EXPECT_THAT(refusal(parse_tags("0 0 0 0 0 0 0 0 0 0")), HasSubstr("all the same"));
  EXPECT_THAT(refusal(Simulation::check({{}, good(parse_tags("0 0 0 0 100 0 0 0 0 -25")), 234})),
              HasSubstr("Divide"));
}

}  // namespace explorer::test::blackjack_counting
