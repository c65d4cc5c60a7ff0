#pragma once

#include <memory>
#include <span>

#include "core/video_poker/risk/walk.hpp"

namespace explorer::video_poker {

// The chances of the bankrolls below some size, followed hand by hand. What rises past them is
// gone.
class LowBankrolls {
 public:
  // With more pays than this, a Fourier transform is quicker than adding each.
  static constexpr std::size_t kMostPaysToAdd = 300;

  LowBankrolls(const Walk& walk, std::span<const double> chances);
  ~LowBankrolls();

  // Those that can pay the bet play one hand. Only the lowest `size` are followed from then on.
  void play(int size);
  std::span<const double> chances() const;

 private:
  class Transform;

  const Walk& walk_;
  int size_;
  std::vector<double> now_;
  std::vector<double> next_;
  std::unique_ptr<Transform> transform_;
};

}  // namespace explorer::video_poker
