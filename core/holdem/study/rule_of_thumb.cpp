#include "core/holdem/study/rule_of_thumb.hpp"

#include <cmath>
#include <map>
#include <numeric>
#include <valarray>

#include "core/common/text.hpp"
#include "core/stats/least_squares.hpp"

namespace explorer::holdem {
namespace {

constexpr int kThumbFolds = stats::LinearFit::kLeastClusters;
// A branch must be worth remembering: not rare, and not nearly like its neighbour.
constexpr double kLeastLeafShare = 0.02;
constexpr double kLeastSplitGain = 0.005;  // Of the variance among all turns.

// Weighted sums over some turns. The moves are each bet, and then the check.
struct MixSums {
  explicit MixSums(std::size_t move_count) : moves(move_count) {}

  MixSums& operator+=(const MixSums& other) {
    weight += other.weight;
    squares += other.squares;
    moves += other.moves;
    return *this;
  }
  std::valarray<double> mean() const { return moves / weight; }
  // What one mix for all of these turns takes off their squared error.
  double explained() const { return (moves * moves).sum() / weight; }

  double weight = 0;
  double squares = 0;
  std::valarray<double> moves;
};

double betting_share(const std::valarray<double>& mix) { return 1 - mix[mix.size() - 1]; }

std::ptrdiff_t usual_bet(const std::valarray<double>& mix) {
  return std::max_element(std::begin(mix), std::end(mix) - 1) - std::begin(mix);
}

// Calls `visit(flop's index, pattern's index, weight, mix)` for the turns that have bets.
template <typename Visitor>
void visit_mixes(const Pool& pool, Visitor visit) {
  std::valarray<double> mix(pool.bets.size() + 1);
  pool.visit_rows([&](int flop, const TurnRow& row, int pattern) {
    if (!row.value[Measure::average_bet] || row.bet_mix.empty()) return;
    mix = 0;
    for (std::size_t bet = 0; bet < row.bet_mix.size(); ++bet)
      mix[pool.bet_places[flop][bet]] += row.bet_mix[bet];
    mix[pool.bets.size()] = 1 - mix.sum();
    visit(flop, pattern, pool.flops[flop]->weight, mix);
  });
}

// Grows a tree by the split that lowers the squared error most, wherever that is.
class ThumbGrower {
 public:
  struct Branch {
    std::vector<std::pair<std::size_t, bool>> tests;  // A factor's place, and whether it holds.
    std::vector<int> patterns;
    MixSums sums;
    std::size_t best_factor = 0;
    double best_gain = 0;
  };

  ThumbGrower(const Pool& pool, std::vector<MixSums> by_pattern)
      : pool_(pool), by_pattern_(std::move(by_pattern)), all_(pool.bets.size() + 1) {
    for (const MixSums& sums : by_pattern_) all_ += sums;
  }

  const MixSums& all() const { return all_; }

  std::vector<Branch> grow() const {
    std::vector<int> patterns(by_pattern_.size());
    std::iota(patterns.begin(), patterns.end(), 0);
    std::vector<Branch> leaves{with_best_split({{}, patterns, all_})};
    const double least_gain =
        std::max(kLeastSplitGain * (all_.squares - all_.explained()), 1e-9 * all_.weight);
    while (leaves.size() < RuleOfThumb::kMostLeaves) {
      const auto best = std::ranges::max_element(leaves, {}, &Branch::best_gain);
      if (best->best_gain < least_gain) break;
      Branch without = side_of(*best, false);
      *best = side_of(*best, true);
      leaves.insert(best + 1, std::move(without));
    }
    return leaves;
  }

 private:
  Branch side_of(const Branch& parent, bool holds) const {
    Branch side{parent.tests, {}, MixSums(all_.moves.size())};
    side.tests.emplace_back(parent.best_factor, holds);
    for (const int pattern : parent.patterns) {
      if (pool_.patterns[pattern][parent.best_factor] != holds) continue;
      side.patterns.push_back(pattern);
      side.sums += by_pattern_[pattern];
    }
    return with_best_split(std::move(side));
  }

  Branch with_best_split(Branch branch) const {
    std::vector<MixSums> having(pool_.factors.size(), MixSums(all_.moves.size()));
    for (const int pattern : branch.patterns) {
      for (auto bits = pool_.patterns[pattern].to_ullong(); bits != 0; bits &= bits - 1)
        having[std::countr_zero(bits)] += by_pattern_[pattern];
    }
    for (std::size_t factor = 0; factor < having.size(); ++factor) {
      MixSums lacking = branch.sums;
      lacking.weight -= having[factor].weight;
      lacking.moves -= having[factor].moves;
      if (std::min(lacking.weight, having[factor].weight) < kLeastLeafShare * all_.weight) continue;
      const double gain =
          having[factor].explained() + lacking.explained() - branch.sums.explained();
      // Of factors that split alike but for rounding, the first is taken.
      if (gain <= branch.best_gain * (1 + 1e-9)) continue;
      branch.best_gain = gain;
      branch.best_factor = factor;
    }
    return branch;
  }

  const Pool& pool_;
  std::vector<MixSums> by_pattern_;
  MixSums all_;
};

RuleOfThumb::Leaf leaf_of(const Pool& pool, const ThumbGrower::Branch& branch, double all_weight) {
  const std::valarray<double> mix = branch.sums.mean();
  RuleOfThumb::Leaf leaf{.share = branch.sums.weight / all_weight,
                         .bet_frequency = betting_share(mix),
                         .usual_size = pool.bets[usual_bet(mix)],
                         .bet_mix = {std::begin(mix), std::end(mix) - 1}};
  if (leaf.bet_frequency > 0)
    leaf.mean_size = 100 * average_bet(pool.bets, leaf.bet_mix) / leaf.bet_frequency;
  // A turn has one position, so naming it rules out the others.
  const auto is_about_position = [](const auto& test) {
    return test.first < kFactorCount && is_position(kFactors[test.first]);
  };
  const bool names_position = std::ranges::any_of(
      branch.tests, [&](const auto& test) { return is_about_position(test) && test.second; });
  for (const auto& test : branch.tests) {
    if (test.second || !names_position || !is_about_position(test))
      leaf.conditions.push_back({pool.factors[test.first], test.second});
  }
  std::ranges::stable_sort(leaf.conditions, std::greater(), &RuleOfThumb::Condition::holds);
  return leaf;
}

// Flops that differ only by suit are left out together. Empty if there are too few.
std::vector<int> folds_of_flops(const Pool& pool) {
  std::map<Flop, int> fold_of_class;
  for (std::size_t flop = 0; flop < pool.flops.size(); ++flop) {
    if (pool.means[flop][Measure::average_bet] && !pool.bet_places[flop].empty())
      fold_of_class.emplace(pool.classes[flop], 0);
  }
  if (fold_of_class.size() < kThumbFolds) return {};
  for (int place = 0; auto& [flop, fold] : fold_of_class) fold = place++ % kThumbFolds;
  std::vector<int> folds(pool.classes.size());
  std::ranges::transform(pool.classes, folds.begin(),
                         [&](const Flop& flop) { return fold_of_class[flop]; });
  return folds;
}

// What a tree that has not seen one fold says of each pattern.
struct ThumbForecast {
  explicit ThumbForecast(const ThumbGrower& grower, std::size_t patterns)
      : leaf_of_pattern(patterns), plain_mix(grower.all().mean()) {
    for (const ThumbGrower::Branch& leaf : grower.grow()) {
      for (const int pattern : leaf.patterns) leaf_of_pattern[pattern] = mixes.size();
      mixes.push_back(leaf.sums.mean());
    }
  }

  std::vector<std::size_t> leaf_of_pattern;
  std::vector<std::valarray<double>> mixes;
  std::valarray<double> plain_mix;
};

std::optional<RuleOfThumb::HeldOut> score_held_out(const Pool& pool, const std::vector<int>& folds,
                                                   const std::vector<ThumbForecast>& forecasts) {
  RuleOfThumb::HeldOut held_out;
  double all_weight = 0;
  double bets_weight = 0;
  visit_mixes(pool, [&](int flop, int pattern, double weight, const std::valarray<double>& mix) {
    const auto add = [&](RuleOfThumb::Score& score, const std::valarray<double>& said) {
      score.frequency_miss += weight * std::abs(betting_share(said) - betting_share(mix));
      score.size_hits += usual_bet(said) == usual_bet(mix) ? weight * betting_share(mix) : 0;
      score.squared_miss += weight * ((said - mix) * (said - mix)).sum();
    };
    const ThumbForecast& forecast = forecasts[folds[flop]];
    add(held_out.with_rule, forecast.mixes[forecast.leaf_of_pattern[pattern]]);
    add(held_out.without, forecast.plain_mix);
    all_weight += weight;
    bets_weight += weight * betting_share(mix);
  });
  if (held_out.without.squared_miss < 1e-12 * all_weight) return std::nullopt;
  for (RuleOfThumb::Score* score : {&held_out.with_rule, &held_out.without}) {
    score->frequency_miss /= all_weight;
    score->size_hits /= bets_weight;
    score->squared_miss /= all_weight;
  }
  return held_out;
}

}  // namespace

std::string RuleOfThumb::Leaf::rule() const {
  std::vector<std::string> terms;
  terms.reserve(conditions.size());
  for (const auto& [factor, holds] : conditions)
    terms.push_back((holds ? "" : "not ") + factor_name(factor));
  return terms.empty() ? "every turn" : join(terms, " and ");
}

std::optional<RuleOfThumb> fit_rule_of_thumb(const Pool& pool) {
  if (pool.bets.empty()) return std::nullopt;
  const std::vector<int> folds = folds_of_flops(pool);
  const std::vector<MixSums> blank(pool.patterns.size(), MixSums(pool.bets.size() + 1));
  std::vector<std::vector<MixSums>> by_fold(kThumbFolds, blank);
  visit_mixes(pool, [&](int flop, int pattern, double weight, const std::valarray<double>& mix) {
    MixSums& sums = by_fold[folds.empty() ? 0 : folds[flop]][pattern];
    sums.weight += weight;
    sums.squares += weight * (mix * mix).sum();
    sums.moves += weight * mix;
  });
  const auto grower_without = [&](std::optional<int> left_out) {
    std::vector<MixSums> sums = blank;
    for (int fold = 0; fold < kThumbFolds; ++fold) {
      for (std::size_t pattern = 0; fold != left_out && pattern < sums.size(); ++pattern)
        sums[pattern] += by_fold[fold][pattern];
    }
    return ThumbGrower(pool, std::move(sums));
  };

  const ThumbGrower whole = grower_without(std::nullopt);
  if (whole.all().weight == 0) return std::nullopt;
  RuleOfThumb rule;
  for (const ThumbGrower::Branch& branch : whole.grow())
    rule.leaves.push_back(leaf_of(pool, branch, whole.all().weight));
  if (folds.empty()) return rule;
  std::vector<ThumbForecast> forecasts;
  forecasts.reserve(kThumbFolds);
  for (int fold = 0; fold < kThumbFolds; ++fold)
    forecasts.emplace_back(grower_without(fold), pool.patterns.size());
  rule.held_out = score_held_out(pool, folds, forecasts);
  return rule;
}

}  // namespace explorer::holdem
