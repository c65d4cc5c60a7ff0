#include "core/holdem/study/regression.hpp"

#include <cmath>
#include <set>

#include "core/holdem/study/basis.hpp"

namespace explorer::holdem {
namespace {

std::vector<Misfit> worst_fits(const Pool& pool, Measure measure,
                               const std::vector<double>& fitted) {
  constexpr std::size_t kListed = 50;
  const auto miss = [](const Misfit& card) { return std::abs(card.delta - card.fitted); };
  std::vector<Misfit> worst;
  pool.visit_rows([&](int flop, const TurnRow& row, int pattern) {
    if (!row.value[measure]) return;
    const Misfit card{pool.flops[flop]->table.flop, row.card,
                      *row.value[measure] - *pool.means[flop][measure], fitted[pattern]};
    if (worst.size() == kListed && miss(card) <= miss(worst.back())) return;
    worst.insert(std::ranges::upper_bound(worst, miss(card), std::greater(), miss), card);
    if (worst.size() > kListed) worst.pop_back();
  });
  return worst;
}

std::optional<Fit> fit_measure(const Pool& pool, Measure measure, const Model& model) {
  std::vector<std::size_t> chosen;
  for (std::size_t factor = 0; factor < pool.factors.size(); ++factor) {
    if (model.has_term(pool.factors[factor])) chosen.push_back(factor);
  }
  stats::Sample sample;
  for (const Pool::Pattern& factors : pool.patterns) {
    auto& pattern = sample.patterns.emplace_back(1, 1.0);
    for (const std::size_t factor : chosen) pattern.push_back(factors[factor] ? 1 : 0);
  }
  sample.observations.reserve(pool.row_patterns.size());
  pool.visit_rows([&](int flop, const TurnRow& row, int pattern) {
    if (row.value[measure])
      sample.observations.push_back({pattern, flop,
                                     *row.value[measure] - *pool.means[flop][measure],
                                     pool.flops[flop]->weight});
  });
  if (sample.observations.empty()) return std::nullopt;
  const stats::LinearFit linear = stats::fit_least_squares(sample);
  Fit fit{static_cast<int>(sample.observations.size()),
          linear.clusters,
          linear.r_squared,
          linear.uses_clusters(),
          {{linear.coefficients.front()}},
          worst_fits(pool, measure, linear.fitted)};
  for (const std::size_t factor : chosen)
    fit.terms.push_back({linear.coefficients[fit.terms.size()], pool.factors[factor]});
  for (std::size_t flop = 0; flop < pool.flops.size(); ++flop) {
    if (pool.means[flop][measure]) fit.classes.push_back(pool.classes[flop]);
  }
  return fit;
}

// For each factor, the user's terms that mark some of its turns and no others.
std::vector<Pool::Pattern> inner_terms_of(const Pool& pool, const Model& model) {
  std::vector<Pool::Pattern> implied(pool.factors.size(), Pool::Pattern().set());
  for (const Pool::Pattern& pattern : pool.patterns) {
    for (std::size_t factor = 0; factor < implied.size(); ++factor) {
      if (pattern[factor]) implied[factor] &= pattern;
    }
  }
  std::vector<Pool::Pattern> inner(pool.factors.size());
  for (std::size_t own = kFactorCount; own < implied.size(); ++own) {
    if (!model.has_term(pool.factors[own]) || implied[own].all()) continue;
    for (std::size_t factor = 0; factor < inner.size(); ++factor)
      inner[factor][own] = implied[own][factor] && !implied[factor][own];
  }
  return inner;
}

std::vector<FactorShare> shares_of(const Pool& pool, const Model& model) {
  const std::vector<Pool::Pattern> inner = inner_terms_of(pool, model);
  std::vector<Pool::Pattern> outside_inner = pool.patterns;
  for (std::size_t factor = 0; factor < inner.size(); ++factor) {
    for (std::size_t pattern = 0; pattern < outside_inner.size(); ++pattern) {
      if ((pool.patterns[pattern] & inner[factor]).any()) outside_inner[pattern].reset(factor);
    }
  }
  std::vector<Pool::Pattern> on_flop(pool.flops.size());
  std::vector<double> weights(pool.patterns.size());
  std::vector<std::vector<double>> sums(pool.bets.size(), weights);  // By size, then by pattern.
  pool.visit_rows([&](int flop, const TurnRow& row, int pattern) {
    const double weight = pool.flops[flop]->weight;
    on_flop[flop] |= outside_inner[pattern];
    if (row.value[Measure::average_bet]) weights[pattern] += weight;
    for (std::size_t bet = 0; bet < row.bet_mix.size(); ++bet)
      sums[pool.bet_places[flop][bet]][pattern] += weight * row.bet_mix[bet];
  });
  std::vector<FactorShare> shares;
  for (std::size_t factor = 0; factor < pool.factors.size(); ++factor) {
    const auto sum_of = [&](const std::vector<double>& by_pattern) {
      double sum = 0;
      for (std::size_t pattern = 0; pattern < by_pattern.size(); ++pattern)
        sum += pool.patterns[pattern][factor] ? by_pattern[pattern] : 0;
      return sum;
    };
    const auto flops =
        std::ranges::count_if(on_flop, [&](const Pool::Pattern& seen) { return seen[factor]; });
    FactorShare& share =
        shares.emplace_back(FactorShare{pool.factors[factor], {}, static_cast<int>(flops)});
    for (std::size_t own = kFactorCount; own < inner.size(); ++own) {
      if (inner[factor][own]) share.inner_terms.push_back(std::get<OwnFactor>(pool.factors[own]));
    }
    if (const double weight = sum_of(weights); weight > 0) {
      for (const auto& by_pattern : sums) share.bet_mix.push_back(sum_of(by_pattern) / weight);
    }
  }
  return shares;
}

std::vector<Message> warnings_for(const Pool& pool) {
  if (pool.flops.empty()) return {Message("no-rows", "No flop is left to fit.")};
  std::set<std::string> bases;
  for (const StudyFlop* flop : pool.flops) bases.insert(flop->basis);
  std::vector<Message> warnings;
  if (const auto doubt = doubt_about_pooling(bases)) warnings.push_back(*doubt);
  const auto unweighted = std::ranges::count(pool.flops, 1.0, &StudyFlop::weight);
  if (unweighted > 0 && unweighted < std::ssize(pool.flops)) {
    warnings.push_back(
        Message("mixed-weights", "Some flops carry weights. The other %1 count as 1 each.")
            .with(unweighted));
  }
  const std::set<Flop> classes(pool.classes.begin(), pool.classes.end());
  if (classes.size() < pool.flops.size()) {
    warnings.push_back(Message("alike-flops",
                               "Flops that repeat another but for suit: %1. They add no evidence, "
                               "so the errors are too small.")
                           .with(pool.flops.size() - classes.size()));
  }
  if (std::ssize(pool.flops) < stats::LinearFit::kLeastClusters) {
    warnings.push_back(Message("few-flops",
                               "Clustered errors need %1 flops, and there are %2. P-values and "
                               "intervals use the ordinary errors, which overstate certainty.")
                           .with(stats::LinearFit::kLeastClusters, pool.flops.size()));
  }
  return warnings;
}

}  // namespace

std::optional<Message> Term::why_not_estimable() const {
  if (status == Status::estimated) return std::nullopt;
  return status == Status::constant
             ? Message("constant-term", "not estimable: the same on every card")
             : Message("dependent-term", "not estimable: follows from the terms above");
}

const FactorShare& Regression::share_of(const AnyFactor& factor) const {
  return *std::ranges::find(shares, factor, &FactorShare::factor);
}

Regression regress(std::span<const StudyFlop* const> flops, const Model& model) {
  const Pool pool(flops, model);
  Regression regression{.rows = static_cast<int>(pool.row_patterns.size()),
                        .flops = static_cast<int>(pool.flops.size()),
                        .subject = subject_of(pool, model.filter),
                        .warnings = warnings_for(pool),
                        .bets = pool.bets,
                        .shares = shares_of(pool, model)};
  for (const Measure measure : kMeasures)
    regression.fits[measure] = fit_measure(pool, measure, model);
  if (!pool.flops.empty() && (!regression.subject.player || !regression.subject.bettor)) {
    regression.warnings.insert(
        regression.warnings.begin(),
        Message("mixed-players",
                "These rows pool OOP's figures with IP's, so the fit is of neither player."));
  }
  // A mix of two players' bets is nobody's rule.
  if (regression.subject.bettor) regression.rule_of_thumb = fit_rule_of_thumb(pool);
  return regression;
}

}  // namespace explorer::holdem
