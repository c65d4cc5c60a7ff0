#include "core/stats/least_squares.hpp"

#include <Eigen/QR>
#include <boost/math/distributions/students_t.hpp>

namespace explorer::stats {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;
using Qr = Eigen::ColPivHouseholderQR<MatrixXd>;

// Takes the predictors in order, keeping each that raises the rank.
MatrixXd estimable_columns(const Sample& sample, const VectorXd& pattern_weights,
                           std::vector<Coefficient>& coefficients) {
  const Index patterns = std::ssize(sample.patterns);
  MatrixXd kept(patterns, 0);
  for (std::size_t term = 0; term < sample.patterns.front().size(); ++term) {
    MatrixXd wider(patterns, kept.cols() + 1);
    wider.leftCols(kept.cols()) = kept;
    std::vector<double> seen;
    for (Index row = 0; row < patterns; ++row) {
      const bool occurs = pattern_weights[row] > 0;
      wider(row, kept.cols()) = occurs ? sample.patterns[row][term] : 0;
      if (occurs) seen.push_back(sample.patterns[row][term]);
    }
    Coefficient& coefficient = coefficients.emplace_back();
    if (Qr(wider).setThreshold(1e-9).rank() > kept.cols()) {
      kept = wider;
    } else {
      coefficient.status = std::ranges::min(seen) == std::ranges::max(seen)
                               ? Coefficient::Status::constant
                               : Coefficient::Status::follows_from_earlier;
    }
  }
  return kept;
}

struct Residuals {
  double squares = 0;
  double total_squares = 0;
  MatrixXd meat;  // The sum over clusters of their scores' outer products.
  int clusters = 0;
};

Residuals sum_residuals(const Sample& sample, const MatrixXd& design, const VectorXd& fitted,
                        double mean) {
  Residuals sums{.meat = MatrixXd::Zero(design.cols(), design.cols())};
  VectorXd by_pattern = VectorXd::Zero(design.rows());
  for (std::size_t i = 0; i < sample.observations.size(); ++i) {
    const auto& [pattern, cluster, value, weight] = sample.observations[i];
    const double residual = value - fitted[pattern];
    sums.squares += weight * residual * residual;
    sums.total_squares += weight * (value - mean) * (value - mean);
    by_pattern[pattern] += weight * residual;
    if (i + 1 < sample.observations.size() && sample.observations[i + 1].cluster == cluster)
      continue;
    const VectorXd score = design.transpose() * by_pattern;
    sums.meat += score * score.transpose();
    by_pattern.setZero();
    ++sums.clusters;
  }
  return sums;
}

void add_test(Coefficient& coefficient, double error, double freedom) {
  const boost::math::students_t distribution(freedom);
  coefficient.margin = error * boost::math::quantile(distribution, 0.975);
  if (const double t = std::abs(*coefficient.estimate) / error; std::isfinite(t))
    coefficient.p = 2 * boost::math::cdf(distribution, -t);
}

}  // namespace

LinearFit fit_least_squares(const Sample& sample) {
  VectorXd weights = VectorXd::Zero(std::ssize(sample.patterns));
  VectorXd sums = weights;
  for (const Sample::Observation& observation : sample.observations) {
    weights[observation.pattern] += observation.weight;
    sums[observation.pattern] += observation.weight * observation.value;
  }
  LinearFit fit;
  const MatrixXd design = estimable_columns(sample, weights, fit.coefficients);

  // Fitting each pattern's mean, with its total weight, gives the estimates of the whole sample.
  const VectorXd roots = weights.cwiseSqrt();
  const MatrixXd root_inverse = Qr(MatrixXd(roots.asDiagonal() * design))
                                    .solve(MatrixXd::Identity(design.rows(), design.rows()));
  const VectorXd estimates = root_inverse * sums.cwiseQuotient(roots.cwiseMax(1e-150));
  const MatrixXd bread = root_inverse * root_inverse.transpose();
  const VectorXd fitted = design * estimates;
  const Residuals residuals = sum_residuals(sample, design, fitted, sums.sum() / weights.sum());
  const MatrixXd sandwich = MatrixXd(bread * residuals.meat) * bread;

  fit.fitted.assign(fitted.begin(), fitted.end());
  fit.clusters = residuals.clusters;
  if (residuals.total_squares > 1e-24 * weights.sum())
    fit.r_squared = 1 - residuals.squares / residuals.total_squares;
  const auto rows = static_cast<double>(sample.observations.size());
  const double freedom = rows - static_cast<double>(design.cols());
  const double groups = fit.clusters;
  Index column = -1;
  for (Coefficient& coefficient : fit.coefficients) {
    if (coefficient.status != Coefficient::Status::estimated) continue;
    coefficient.estimate = estimates[++column];
    if (freedom < 1) continue;
    coefficient.std_error = std::sqrt(residuals.squares / freedom * bread(column, column));
    if (groups > 1)
      coefficient.clustered_std_error = std::sqrt(groups / (groups - 1) * (rows - 1) / freedom *
                                                  std::max(0.0, sandwich(column, column)));
    add_test(coefficient,
             fit.uses_clusters() ? *coefficient.clustered_std_error : *coefficient.std_error,
             fit.uses_clusters() ? groups - 1 : freedom);
  }
  return fit;
}

}  // namespace explorer::stats
