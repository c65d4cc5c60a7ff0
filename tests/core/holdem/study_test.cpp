#include "core/holdem/study/regression.hpp"
#include "core/holdem/study/run_study.hpp"
#include "tests/support/test_data.hpp"

namespace explorer::test::studies {
namespace {

using namespace holdem;

StudySettings equity_settings() {
  return {.equity_only = true,
          .spot = {.oop = good(parse_range("QQ+,AK")), .ip = good(parse_range("JJ-88,KQs"))}};
}

void ignore_progress(const StudyFlop& /*flop*/, const StudyProgress& /*progress*/) {}

Regression regression_of(const std::vector<StudyFlop>& flops, const Model& model = {}) {
  return regress(pointers_to(flops), model);
}

// Equity is 0.5, plus 0.03 for an overcard, less 0.02 for a flush card.
std::vector<StudyFlop> planted(const std::string& list) {
  std::vector<StudyFlop> flops;
  const FlopList listed = good(read_flop_list(list)).flops;
  for (const auto& [flop, weight] : listed) {
    TurnTable table{flop};
    for (const Card turn : flop.turns())
      table.rows.push_back({turn,
                            {{0.5 + (turn.rank() > flop.top() ? 0.03 : 0) -
                              (classify(flop, turn).has(Factor::flush) ? 0.02 : 0)}}});
    flops.push_back({table, weight});
  }
  return flops;
}

const Term& term_of(const Regression& regression, Factor factor) {
  return *std::ranges::find(regression.fits[Measure::equity]->terms, to_string(factor),
                            &Term::name);
}

}  // namespace

// Worked by hand: the group means are 2 and 7, and the residuals -1, 1, -2, 2.
TEST(LeastSquares, MatchesAHandWorkedCase) {
  const stats::LinearFit fit =
      stats::fit_least_squares({{{1, 0}, {1, 1}}, {{0, 0, 1}, {1, 0, 5}, {0, 1, 3}, {1, 1, 9}}});
  const stats::Coefficient& slope = fit.coefficients[1];
  EXPECT_NEAR(*slope.estimate, 5, 1e-12);
  EXPECT_NEAR(*slope.std_error, std::sqrt(5.0), 1e-12);
  EXPECT_NEAR(*slope.clustered_std_error, std::sqrt(2 * 1.5 * 0.5), 1e-12);
  EXPECT_NEAR(*slope.p, 1 - std::sqrt(5.0 / 7), 1e-12);  // Student's t with 2 degrees of freedom.
  EXPECT_NEAR(*fit.r_squared, 25.0 / 35, 1e-12);
  EXPECT_NEAR(
      *stats::fit_least_squares({{{1}}, {{0, 0, 1, 3}, {0, 1, 5, 1}}}).coefficients[0].estimate, 2,
      1e-12);
}

TEST(LeastSquares, UsesClustersFromTenUp) {
  stats::Sample sample{{{1}}};
  for (int cluster = 0; cluster < 10; ++cluster)
    sample.observations.insert(sample.observations.end(), 2,
                               {0, cluster, cluster % 2 == 0 ? 1.0 : 3.0});
  // Ten cluster means of 2 ± 1 have a standard error of 1/3, and t(9) at 97.5% is 2.2622.
  EXPECT_NEAR(*stats::fit_least_squares(sample).coefficients[0].margin, 2.2622 / 3, 1e-4);
}

TEST(Regression, RecoversPlantedEffectsAndExplainsWhatItCannot) {
  const std::vector<StudyFlop> flops = planted("Js8s3d Jh9h4c:12 Jd6d2c As7d2c");
  Model model{
      .terms = {Factor::over, Factor::top, Factor::mid, Factor::bot, Factor::pair, Factor::flush},
      .filter = {.high_card = Rank::jack}};
  const Regression jacks = regression_of(flops, model);
  EXPECT_EQ(jacks.rows, 3 * 49);
  EXPECT_NEAR(*term_of(jacks, Factor::over).estimate, 0.03, 1e-12);
  EXPECT_NEAR(*term_of(jacks, Factor::flush).estimate, -0.02, 1e-12);
  EXPECT_THAT(term_of(jacks, Factor::pair).why_not_estimable()->text(), HasSubstr("follows from"));
  EXPECT_THAT(jacks.warnings.back().text(), HasSubstr("need 10 flops"));
  EXPECT_FALSE(jacks.fits[Measure::ev]);
  model.filter = {.suits = 3};
  EXPECT_THAT(term_of(regression_of(flops, model), Factor::over).why_not_estimable()->text(),
              HasSubstr("same on every card"));
}

TEST(Study, OtherSettingsOrValuesAreRefusedAndNothingChanges) {
  const ScratchFolder folder;
  Study study = good(Study::open_or_create(folder.path("a.study")));
  good(study.plan(equity_settings(), sample_flops(2, 1)));
  good(run_study(study, {}, 4000, ignore_progress));
  const std::string before = file_bytes(folder.path("a.study"));
  StudySettings other = equity_settings();
  other.spot.ip = good(parse_range("22+"));
  EXPECT_THAT(refusal(study.plan(other, all_flops())), HasSubstr("ip=22+"));
  const auto reported = flops_of(good(read_report(data_bytes("Ks7d2c-header.tsv"))), Player::oop);
  EXPECT_THAT(refusal(study.add(reported)), HasSubstr("source=GTO+"));
  EXPECT_EQ(file_bytes(folder.path("a.study")), before);

  good(study.add(reported, {.mix = true}));
  EXPECT_THAT(regression_of(good(study.read()).done).warnings.front().text(),
              HasSubstr("different settings"));
  EXPECT_THAT(refusal(study.add(flops_of(
                  good(read_report(replaced(data_bytes("Ks7d2c-header.tsv"), "57.856", "57"))),
                  Player::oop))),
              HasSubstr("other values"));
}

}  // namespace explorer::test::studies
