#include "core/holdem/study/study.hpp"

#include <sys/resource.h>

#include <csignal>

#include "core/holdem/study/database.hpp"
#include "core/holdem/study/regression.hpp"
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
  std::vector<const StudyFlop*> pointers(flops.size());
  std::ranges::transform(flops, pointers.begin(), [](const StudyFlop& flop) { return &flop; });
  return regress(pointers, model);
}

// Equity is 0.5, plus 0.03 for an overcard, less 0.02 for a flush card.
std::vector<StudyFlop> planted(const std::string& list) {
  std::vector<StudyFlop> flops;
  for (const auto& [flop, weight] : good(parse_flop_list(list))) {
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
  return *std::ranges::find(regression.fits[Measure::equity]->terms, factor, &Term::factor);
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

TEST(FlopLists, AllClassesAndStratifiedSamples) {
  std::map<double, int> weights;
  for (const WeightedFlop& entry : all_flops()) ++weights[entry.weight];
  EXPECT_EQ(weights, (std::map<double, int>{{4, 299}, {12, 1170}, {24, 286}}));
  const FlopList sample = sample_flops(135, 7);
  EXPECT_EQ(sample.size(), 135);
  // 325 of the 1,755 classes are paired, and 286 are of one suit.
  EXPECT_EQ(std::ranges::count_if(sample, &Flop::is_paired, &WeightedFlop::flop), 25);
  EXPECT_EQ(std::ranges::count(sample, 1,
                               [](const WeightedFlop& entry) { return entry.flop.suit_count(); }),
            22);
  EXPECT_FALSE(std::ranges::equal(sample, sample_flops(135, 8), {}, &WeightedFlop::flop,
                                  &WeightedFlop::flop));
  EXPECT_EQ(good(parse_flop_list("\xEF\xBB\xBF"
                                 "Flop\r\nKs 7d 2c\r\n\r\n2c7dKs, AsQdJh:2 # note\r\n"))
                .size(),
            2);
  EXPECT_THAT(refusal(parse_flop_list("Ks7d2c\nAsAsKd")), HasSubstr("Line 2"));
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

  good(study.add(reported, true));
  EXPECT_THAT(regression_of(good(study.read()).done).warnings.front().text(),
              HasSubstr("different settings"));
  EXPECT_THAT(refusal(study.add(flops_of(
                  good(read_report(replaced(data_bytes("Ks7d2c-header.tsv"), "57.856", "57"))),
                  Player::oop))),
              HasSubstr("other values"));
}

TEST(Study, ADamagedOrNewerFileIsRefusedUntouched) {
  const ScratchFolder folder;
  good(
      good(Study::open_or_create(folder.path("good"))).add(planted("Js8s3d Jh9h4c Jd6d2c As7d2c")));
  const std::string whole = file_bytes(folder.path("good"));
  Database(folder.write("newer", whole), false).execute("PRAGMA user_version = 2");
  Database(folder.write("gutted", whole), false).execute("DELETE FROM turns WHERE card = 'Ah'");
  Database(folder.path("foreign"), true).execute("CREATE TABLE mine (x)");
  folder.write("cut", whole.substr(0, whole.size() - 5000));
  folder.write("scribbled", std::string(whole).replace(whole.size() - 4096, 600, 600, 'x'));
  folder.write("text", "x");
  for (const auto& [name, said] : {std::pair("newer", "version 2"),
                                   {"gutted", "damaged"},
                                   {"foreign", "not a study"},
                                   {"cut", "damaged"},
                                   {"scribbled", "damaged"},
                                   {"text", "not a study"}}) {
    const std::string before = file_bytes(folder.path(name));
    EXPECT_THAT(refusal(Study::open_or_create(folder.path(name))), HasSubstr(said)) << name;
    EXPECT_EQ(file_bytes(folder.path(name)), before) << name;
  }
}

TEST(Study, AFullDiskLosesNoFinishedFlop) {
  const ScratchFolder folder;
  Study study = good(Study::open_or_create(folder.path("a.study")));
  good(study.plan(equity_settings(), sample_flops(40, 1)));
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{60'000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  std::size_t finished = 0;
  const auto ran =
      run_study(study, {}, 4000, [&](const StudyFlop&, const StudyProgress&) { ++finished; });
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_THAT(refusal(ran), HasSubstr("finished flops are safe"));
  EXPECT_GT(finished, 0);
  Study reopened = good(Study::open(folder.path("a.study")));
  EXPECT_EQ(good(reopened.read()).done.size(), finished);
  good(run_study(reopened, {}, 4000, ignore_progress));
  EXPECT_EQ(good(reopened.read()).done.size(), 40);
}

}  // namespace explorer::test::studies
