#include "core/stats/least_squares.hpp"

#include <Eigen/QR>
#include <boost/math/distributions/students_t.hpp>
#include <utility>

namespace explorer::stats {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;
using Qr = Eigen::ColPivHouseholderQR<MatrixXd>;
using RowMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

// A square that has the same ranks and the same least squares as a tall matrix.
MatrixXd triangle_of(const MatrixXd& tall) {
  return Eigen::HouseholderQR<MatrixXd>(tall)
      .matrixQR()
      .topRows(std::min(tall.rows(), tall.cols()))
      .triangularView<Eigen::Upper>();
}

// Takes the predictors in order, keeping each that raises the rank.
RowMatrix estimable_columns(const Sample& sample, const VectorXd& pattern_weights,
                            std::vector<Coefficient>& coefficients) {
  MatrixXd all = MatrixXd::Zero(std::ssize(sample.patterns), std::ssize(sample.patterns.front()));
  for (Index row = 0; row < all.rows(); ++row) {
    if (pattern_weights[row] > 0)
      all.row(row) = Eigen::Map<const VectorXd>(sample.patterns[row].data(), all.cols());
  }
  const MatrixXd triangle = triangle_of(all);
  const auto rank_of = [&](const std::vector<Index>& terms) {
    return Qr(MatrixXd(triangle(Eigen::indexing::all, terms))).setThreshold(1e-9).rank();
  };
  std::vector<Index> kept;
  for (Index term = 0; term < all.cols(); ++term) {
    Coefficient& coefficient = coefficients.emplace_back();
    kept.push_back(term);
    if (rank_of(kept) == std::ssize(kept)) continue;
    kept.pop_back();
    coefficient.status = rank_of({0, term}) == 1 ? Coefficient::Status::constant
                                                 : Coefficient::Status::follows_from_earlier;
  }
  return all(Eigen::indexing::all, kept);
}

struct Residuals {
  double squares = 0;
  double total_squares = 0;
  std::vector<VectorXd> scores;  // Each cluster's sum of its predictors times their residuals.
};

Residuals sum_residuals(const Sample& sample, const RowMatrix& design, const VectorXd& fitted,
                        double mean) {
  Residuals sums;
  std::optional<int> last_cluster;
  for (const auto& [pattern, cluster, value, weight] : sample.observations) {
    const double residual = value - fitted[pattern];
    sums.squares += weight * residual * residual;
    sums.total_squares += weight * (value - mean) * (value - mean);
    if (std::exchange(last_cluster, cluster) != cluster)
      sums.scores.emplace_back(VectorXd::Zero(design.cols()));
    sums.scores.back() += weight * residual * design.row(pattern).transpose();
  }
  return sums;
}

void add_test(Coefficient& coefficient, double error, double freedom) {
  coefficient.margin = margin_of(error, freedom);
  if (const double t = std::abs(*coefficient.estimate) / error; std::isfinite(t))
    coefficient.p = 2 * boost::math::cdf(boost::math::students_t(freedom), -t);
}

}  // namespace

double margin_of(double error, double freedom) {
  return error * boost::math::quantile(boost::math::students_t(freedom), 0.975);
}

LinearFit fit_least_squares(const Sample& sample) {
  VectorXd weights = VectorXd::Zero(std::ssize(sample.patterns));
  VectorXd sums = weights;
  for (const Sample::Observation& observation : sample.observations) {
    weights[observation.pattern] += observation.weight;
    sums[observation.pattern] += observation.weight * observation.value;
  }
  LinearFit fit;
  const RowMatrix design = estimable_columns(sample, weights, fit.coefficients);

  // Fitting each pattern's mean, with its total weight, gives the estimates of the whole sample.
  const VectorXd roots = weights.cwiseSqrt();
  const Index count = design.cols();
  MatrixXd with_means(design.rows(), count + 1);
  with_means << roots.asDiagonal() * design, sums.cwiseQuotient(roots.cwiseMax(1e-150));
  const MatrixXd triangle = triangle_of(with_means);
  const MatrixXd root_inverse = triangle.topLeftCorner(count, count)
                                    .triangularView<Eigen::Upper>()
                                    .solve(MatrixXd::Identity(count, count));
  const VectorXd estimates = root_inverse * triangle.col(count).head(count);
  const MatrixXd bread = root_inverse * root_inverse.transpose();
  const VectorXd fitted = design * estimates;
  const Residuals residuals = sum_residuals(sample, design, fitted, sums.sum() / weights.sum());

  fit.fitted.assign(fitted.begin(), fitted.end());
  fit.clusters = static_cast<int>(residuals.scores.size());
  if (residuals.total_squares > 1e-24 * weights.sum())
    fit.r_squared = 1 - residuals.squares / residuals.total_squares;
  const auto rows = static_cast<double>(sample.observations.size());
  const double freedom = rows - static_cast<double>(count);
  const double groups = fit.clusters;
  Index column = -1;
  for (Coefficient& coefficient : fit.coefficients) {
    if (coefficient.status != Coefficient::Status::estimated) continue;
    coefficient.estimate = estimates[++column];
    if (freedom < 1) continue;
    coefficient.std_error = std::sqrt(residuals.squares / freedom * bread(column, column));
    if (groups > 1) {
      const double correction = std::sqrt(groups / (groups - 1) * (rows - 1) / freedom);
      for (const VectorXd& score : residuals.scores)
        coefficient.influences.push_back(correction * bread.col(column).dot(score));
      coefficient.clustered_std_error =
          Eigen::Map<VectorXd>(coefficient.influences.data(), fit.clusters).norm();
    }
    add_test(coefficient,
             fit.uses_clusters() ? *coefficient.clustered_std_error : *coefficient.std_error,
             fit.uses_clusters() ? groups - 1 : freedom);
  }
  return fit;
}

}  // namespace explorer::stats
