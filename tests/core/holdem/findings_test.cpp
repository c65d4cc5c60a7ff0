// Sentences and rules of thumb, from made-up studies whose truth is planted.

#include "core/holdem/study/findings.hpp"

#include "core/holdem/study/flop_list.hpp"
#include "tests/support/pattern.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::planted_findings {
namespace {

using namespace holdem;
using testing::Contains;
using testing::ElementsAre;

// An overcard is worth 1.5 more than the rest, by 1 on some flops and by 2 on others. A flush card
// is bet small 20% of the time, another overcard large 90%, and the rest small 50%.
std::vector<StudyFlop> planted_study(int count) {
  const StudySettings settings{.spot = ready_made_situations().front().spot};
  std::vector<StudyFlop> flops;
  for (const WeightedFlop& listed : sample_flops(count, 1)) {
    TurnTable table{listed.flop, 27.2, {35, 150}};
    for (const Card turn : listed.flop.turns()) {
      const bool is_over = turn.rank() > listed.flop.top();
      const bool is_flush = std::popcount(listed.flop.set().ranks(turn.suit())) > 1;
      const std::vector<double> mix = is_flush  ? std::vector{0.2, 0.0}
                                      : is_over ? std::vector{0.0, 0.9}
                                                : std::vector{0.5, 0.0};
      const double ev = is_over ? 11 + static_cast<double>(flops.size() % 2) : 10;
      table.rows.push_back({turn, {{0.5, ev, average_bet(table.bets, mix)}}, mix});
    }
    flops.push_back({table, 1, "solver", settings.text()});
  }
  return flops;
}

std::vector<std::string> said(const std::vector<StudyFlop>& flops, const Model& model,
                              Measure measure = Measure::ev) {
  std::vector<std::string> sentences;
  for (const Finding& finding : findings(regress(pointers_to(flops), model), measure))
    sentences.push_back(finding.sentence.text());
  return sentences;
}

}  // namespace

TEST(Findings, EachHasItsBaselinePlayerIntervalAndUnit) {
  const std::vector<StudyFlop> flops = planted_study(200);
  EXPECT_THAT(said(flops, {}).front(),
              has_pattern("^Against an undercard, an overcard raises BB's EV by "
                          "1\\.[0-9]+ ± 0\\.[0-9]+ bb\\.$"));
  EXPECT_THAT(
      said(flops, {}, Measure::equity),
      ElementsAre("No factor moves BB's equity against the callers by more than chance would."));
  EXPECT_THAT(said(flops, {}, Measure::average_bet),
              Contains(HasSubstr(
                  "Against a card that is otherwise alike, a flush card lowers BB's average bet")));

  EXPECT_THAT(said(flops, {.terms = {Factor::over}}).front(),
              testing::StartsWith("Against any other card, an overcard"));
  Model model{.filter = {.paired = false, .suits = 2}};
  model.terms.set(Factor::bot, false);
  EXPECT_THAT(said(flops, model).front(),
              testing::StartsWith("On unpaired and two-tone flops: Against pairing the bottom card "
                                  "or an undercard, an overcard raises"));
}

TEST(Findings, AFactorOfTheUsersIsAlwaysToldAndNarrowsTheOneAroundIt) {
  Model model;
  good(add_factor(model.own, "ace", "over and rank:A"));
  good(add_factor(model.own, "rare",
                  "flop-high:7 and flop-suits:3 and rank:A and flop-paired or flop-suits:1 and "
                  "flop-high:A and rank:2"));
  const std::vector<std::string> sentences = said(planted_study(60), model, Measure::equity);
  EXPECT_THAT(sentences,
              Contains(testing::MatchesRegex(".*“ace” changes BB's equity.*may be chance.")));
  EXPECT_THAT(sentences, Contains(HasSubstr("too few flops to judge a card marked “rare”")));
  EXPECT_THAT(
      said(planted_study(60), model),
      Contains(HasSubstr("an undercard that is otherwise alike, an overcard (not “ace”) raises")));
  model.own.clear();
  good(add_factor(model.own, "F1", "over and pair"));
  good(add_factor(model.own, "F2", "not over"));
  EXPECT_THAT(
      said(planted_study(20), model),
      testing::AllOf(Contains(HasSubstr("none is a card marked “over and pair”")),
                     Contains(HasSubstr("already say which turn is a card marked “not over”"))));
}

// With `over` in the model or with only the rest of it, the fitted values are the same. So the
// sum of two terms in the one is a single term in the other.
TEST(Findings, AFactorWithinAPositionIsAlsoToldAgainstThatOnesBaseline) {
  std::vector<StudyFlop> flops = planted_study(60);
  for (StudyFlop& flop : flops) {
    for (TurnRow& row : flop.table.rows)
      *row.value[Measure::ev] +=
          row.card.rank() == Rank::ace && flop.table.flop.top() < Rank::ace ? 5 : 0;
  }
  Model nested;
  good(add_factor(nested.own, "ace", "over and rank:A"));
  Model apart = nested;
  apart.terms.set(Factor::over, false);
  good(add_factor(apart.own, "rest", "over and not rank:A"));
  const Term whole = regress(pointers_to(flops), apart).fits[Measure::ev]->terms.rbegin()[1];
  const std::vector<std::string> sentences = said(flops, nested);
  const std::string lead = "Against an undercard, a card marked “ace” raises BB's EV by ";
  ASSERT_THAT(sentences[0], testing::StartsWith(lead));
  EXPECT_NEAR(std::stod(sentences[0].substr(lead.size())), *whole.estimate, 0.05);
  EXPECT_NEAR(std::stod(sentences[0].substr(sentences[0].find("± ") + 3)), *whole.margin, 0.05);
  EXPECT_THAT(sentences[1],
              testing::StartsWith("Against an overcard (not “ace”), a card marked “ace” raises"));
}

TEST(Findings, FewFlopsOrTwoPlayersClaimNothing) {
  EXPECT_THAT(
      said(planted_study(9), {}),
      ElementsAre(
          "There are too few flops to say what moves BB's EV: it takes 10, and there are 9."));
  std::vector<StudyFlop> flops = planted_study(40);
  flops.back().basis += "\nplayer=ip";
  EXPECT_THAT(said(flops, {}), ElementsAre(HasSubstr("pool OOP's figures with IP's")));
  EXPECT_FALSE(regress(pointers_to(flops), {}).rule_of_thumb);
}

TEST(RuleOfThumb, RecoversAPlantedTreeAndPredictsOtherFlops) {
  const std::vector<StudyFlop> flops = planted_study(100);
  const RuleOfThumb rule = regress(pointers_to(flops), {}).rule_of_thumb.value();
  double shares = 0;
  for (const RuleOfThumb::Leaf& leaf : rule.leaves) {
    const auto has = [&](Factor factor) {
      return std::ranges::any_of(leaf.conditions, [&](const RuleOfThumb::Condition& condition) {
        return condition.holds && condition.factor == AnyFactor(factor);
      });
    };
    const bool is_large = has(Factor::over) && !has(Factor::flush);
    EXPECT_NEAR(leaf.bet_frequency,
                has(Factor::flush) ? 0.2
                : is_large         ? 0.9
                                   : 0.5,
                1e-9)
        << leaf.rule();
    EXPECT_EQ(leaf.usual_size, is_large ? 150 : 35);
    EXPECT_NEAR(leaf.mean_size, leaf.usual_size, 1e-9);
    shares += leaf.share;
  }
  EXPECT_LE(rule.leaves.size(), 4);
  EXPECT_NEAR(shares, 1, 1e-9);
  EXPECT_NEAR(rule.held_out.value().explained(), 1, 1e-9);
  EXPECT_NEAR(rule.held_out->with_rule.size_hits, 1, 1e-9);
  EXPECT_GT(rule.held_out->without.frequency_miss, 0.05);
  const std::vector<StudyFlop> few = planted_study(9);
  EXPECT_FALSE(regress(pointers_to(few), {}).rule_of_thumb.value().held_out);
}

// A tree can fit each flop's own level by its factors, which is no use on another flop.
TEST(RuleOfThumb, NoiseFillsEightLeavesAndPredictsNothing) {
  std::vector<StudyFlop> flops = planted_study(20);
  std::mt19937 random(7);
  for (StudyFlop& flop : flops) {
    const double often = static_cast<double>(random() % 100) / 100;
    for (TurnRow& row : flop.table.rows) row.bet_mix = {often, 0};
  }
  Model model;
  for (const char rank : kRankLetters)
    good(add_factor(model.own, {&rank, 1}, std::string("flop-high:") + rank));
  const RuleOfThumb rule = regress(pointers_to(flops), model).rule_of_thumb.value();
  EXPECT_EQ(rule.leaves.size(), 8);
  EXPECT_LT(rule.held_out.value().explained(), 0.05);
}

TEST(Comparisons, TellOnlyOfEffectsThatDiffer) {
  const std::vector<StudyFlop> plain = planted_study(100);
  std::vector<StudyFlop> doubled = plain;
  for (StudyFlop& flop : doubled) {
    for (TurnRow& row : flop.table.rows) *row.value[Measure::ev] *= 2;
  }
  const Comparison both =
      compare(regress(pointers_to(plain), {}), regress(pointers_to(doubled), {}));
  const std::array names{Message::verbatim("one"), Message::verbatim("two")};
  EXPECT_THAT(findings(both, Measure::ev, names).front().sentence.text(),
              testing::MatchesRegex("Against an undercard, an overcard does 1\\..* bb more for "
                                    "BB's EV on two than on one\\."));
  EXPECT_THAT(findings(both, Measure::average_bet, names).front().sentence.text(),
              HasSubstr("No factor's effect on BB's average bet clearly differs"));
}

}  // namespace explorer::test::planted_findings
