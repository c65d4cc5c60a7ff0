#pragma once

// Weighted least squares with ordinary and cluster-robust (Liang and Zeger, 1986) errors.

#include <cstdint>
#include <optional>
#include <vector>

namespace explorer::stats {

// Many observations share their predictors, so each distinct row of them is stored once.
struct Sample {
  struct Observation {
    int pattern = 0;
    int cluster = 0;  // Observations of one cluster are next to each other.
    double value = 0;
    double weight = 1;
  };
  std::vector<std::vector<double>> patterns;  // The first predictor is the constant 1.
  std::vector<Observation> observations;
};

struct Coefficient {
  enum class Status : std::uint8_t { estimated, constant, follows_from_earlier };
  Status status = Status::estimated;
  // Each is empty where the data cannot give it.
  std::optional<double> estimate;
  std::optional<double> std_error;
  std::optional<double> clustered_std_error;
  std::optional<double> p;
  std::optional<double> margin;  // Half of the 95% interval.
  // How each cluster moves the estimate. Their squares add up to the clustered variance.
  std::vector<double> influences;
};

struct LinearFit {
  static constexpr int kLeastClusters = 10;

  std::vector<Coefficient> coefficients;
  std::vector<double> fitted;  // By pattern.
  std::optional<double> r_squared;
  int clusters = 0;

  // Whether p and margin come from the clustered errors; with fewer clusters those are unreliable.
  bool uses_clusters() const { return clusters >= kLeastClusters; }
};

// Needs at least one observation.
LinearFit fit_least_squares(const Sample& sample);

// Half of the 95% interval around an estimate with this standard error, by Student's t.
double margin_of(double error, double freedom);

}  // namespace explorer::stats
