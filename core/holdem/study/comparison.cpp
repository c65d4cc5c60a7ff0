#include "core/holdem/study/comparison.hpp"

#include <cmath>
#include <map>

namespace explorer::holdem {
namespace {

double margin_of_difference(const Fit& first, const Fit& second, std::size_t term) {
  std::map<Flop, double> influences;
  for (const auto& [fit, sign] : {std::pair(&first, 1), {&second, -1}}) {
    for (std::size_t flop = 0; flop < fit->classes.size(); ++flop)
      influences[fit->classes[flop]] += sign * fit->terms[term].influences[flop];
  }
  double variance = 0;
  for (const auto& [flop, influence] : influences) variance += influence * influence;
  return stats::margin_of(std::sqrt(variance), std::min(first.flops, second.flops) - 1);
}

}  // namespace

Comparison compare(Regression first, Regression second) {
  Comparison comparison;
  for (const Measure measure : kMeasures) {
    const std::optional<Fit>& one = first.fits[measure];
    const std::optional<Fit>& other = second.fits[measure];
    for (std::size_t term = 1; one && other && term < one->terms.size(); ++term) {
      auto& difference = comparison.differences[measure].emplace_back(
          Comparison::Difference{*one->terms[term].factor});
      if (!one->terms[term].margin || !other->terms[term].margin) continue;
      difference.size = *one->terms[term].estimate - *other->terms[term].estimate;
      if (one->uses_clusters && other->uses_clusters)
        difference.margin = margin_of_difference(*one, *other, term);
    }
  }
  comparison.sides = {std::move(first), std::move(second)};
  // Beside clustered intervals, the ordinary ones of a few flops would look as sure.
  for (Regression& side : comparison.sides) {
    for (std::optional<Fit>& fit : side.fits) {
      if (!fit || fit->uses_clusters) continue;
      for (Term& term : fit->terms) term.margin.reset();
    }
  }
  return comparison;
}

}  // namespace explorer::holdem
