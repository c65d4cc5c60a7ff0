#include "core/holdem/study/regression.hpp"

#include "core/holdem/study/basis.hpp"
#include "core/holdem/study/flop_list.hpp"

#include <cmath>
#include <map>
#include <set>

namespace explorer::holdem {
namespace {

// The flops that pass the filter, with every turn's factors as a pattern number.
struct Pool {
  std::vector<const StudyFlop*> flops;
  std::vector<Measures> means;
  std::vector<int> row_patterns;
  std::vector<FactorSet> patterns;
};

Pool gather(std::span<const StudyFlop* const> flops, const Model& model) {
  Pool pool;
  std::map<FactorSet, int> numbers;
  for (const StudyFlop* flop : flops) {
    const TurnTable& table = flop->table;
    if (table.rows.empty() || !model.filter.keeps(table.flop, model.rules.wheel)) continue;
    pool.flops.push_back(flop);
    pool.means.push_back(table.mean());
    for (const TurnRow& row : table.rows) {
      const auto [place, is_new] =
          numbers.try_emplace(classify(table.flop, row.card, model.rules), numbers.size());
      if (is_new) pool.patterns.push_back(place->first);
      pool.row_patterns.push_back(place->second);
    }
  }
  return pool;
}

// Calls `visit(flop's index, row, pattern)`.
template <typename Visitor>
void visit_rows(const Pool& pool, Visitor visit) {
  auto pattern = pool.row_patterns.begin();
  for (int flop = 0; flop < std::ssize(pool.flops); ++flop) {
    for (const TurnRow& row : pool.flops[flop]->table.rows) visit(flop, row, *pattern++);
  }
}

std::vector<Misfit> worst_fits(const Pool& pool, Measure measure,
                               const std::vector<double>& fitted) {
  constexpr std::size_t kListed = 50;
  const auto miss = [](const Misfit& card) { return std::abs(card.delta - card.fitted); };
  std::vector<Misfit> worst;
  visit_rows(pool, [&](int flop, const TurnRow& row, int pattern) {
    if (!row.value[measure]) return;
    const Misfit card{pool.flops[flop]->table.flop, row.card,
                      *row.value[measure] - *pool.means[flop][measure], fitted[pattern]};
    if (worst.size() == kListed && miss(card) <= miss(worst.back())) return;
    worst.insert(std::ranges::upper_bound(worst, miss(card), std::greater(), miss), card);
    if (worst.size() > kListed) worst.pop_back();
  });
  return worst;
}

std::optional<Fit> fit_measure(const Pool& pool, Measure measure, FactorSet chosen) {
  std::vector<std::optional<Factor>> terms{std::nullopt};
  std::ranges::copy_if(kFactors, std::back_inserter(terms),
                       [&](Factor factor) { return chosen.has(factor); });
  stats::Sample sample;
  for (const FactorSet factors : pool.patterns) {
    auto& pattern = sample.patterns.emplace_back();
    for (const auto& term : terms) pattern.push_back(!term || factors.has(*term) ? 1 : 0);
  }
  sample.observations.reserve(pool.row_patterns.size());
  visit_rows(pool, [&](int flop, const TurnRow& row, int pattern) {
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
          {},
          worst_fits(pool, measure, linear.fitted)};
  for (std::size_t term = 0; term < terms.size(); ++term)
    fit.terms.push_back({linear.coefficients[term], terms[term]});
  return fit;
}

// Sizes are pooled to the nearest percent, since an all-in's share of the pot varies.
void add_bet_mixes(const Pool& pool, Regression& regression) {
  std::map<double, std::vector<double>> sums;  // By size, then by pattern.
  std::vector<double> weights(pool.patterns.size());
  visit_rows(pool, [&](int flop, const TurnRow& row, int pattern) {
    const StudyFlop& source = *pool.flops[flop];
    if (row.value[Measure::average_bet]) weights[pattern] += source.weight;
    for (std::size_t bet = 0; bet < row.bet_mix.size(); ++bet) {
      sums.try_emplace(std::round(source.table.bets[bet]), weights.size()).first->second[pattern] +=
          source.weight * row.bet_mix[bet];
    }
  });
  const auto sum_for = [&](Factor factor, const std::vector<double>& by_pattern) {
    double sum = 0;
    for (std::size_t pattern = 0; pattern < by_pattern.size(); ++pattern)
      sum += pool.patterns[pattern].has(factor) ? by_pattern[pattern] : 0;
    return sum;
  };
  for (const auto& [size, by_pattern] : sums) {
    regression.bets.push_back(size);
    for (const Factor factor : kFactors) {
      if (const double weight = sum_for(factor, weights); weight > 0)
        regression.bet_mixes[factor].push_back(sum_for(factor, by_pattern) / weight);
    }
  }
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
  std::set<Flop> classes;
  for (const StudyFlop* flop : pool.flops) classes.insert(suit_class(flop->table.flop));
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

bool FlopFilter::keeps(const Flop& flop, bool wheel) const {
  return (!paired || paired == flop.is_paired()) && (!suits || suits == flop.suit_count()) &&
         (!connected || connected == flop.allows_straight(wheel)) &&
         (!high_card || high_card == flop.top());
}

std::optional<Message> Term::why_not_estimable() const {
  if (status == Status::estimated) return std::nullopt;
  return status == Status::constant
             ? Message("constant-term", "not estimable: the same on every card")
             : Message("dependent-term", "not estimable: follows from the terms above");
}

Regression regress(std::span<const StudyFlop* const> flops, const Model& model) {
  const Pool pool = gather(flops, model);
  Regression regression{.rows = static_cast<int>(pool.row_patterns.size()),
                        .flops = static_cast<int>(pool.flops.size()),
                        .warnings = warnings_for(pool)};
  for (const Measure measure : kMeasures)
    regression.fits[measure] = fit_measure(pool, measure, model.terms);
  add_bet_mixes(pool, regression);
  return regression;
}

}  // namespace explorer::holdem
