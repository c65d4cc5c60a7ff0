#include "core/video_poker/risk/bankroll_step.hpp"

#include <algorithm>
#include <bit>
#include <unsupported/Eigen/FFT>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/video_poker/risk/bankroll_step.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace explorer::video_poker::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// next[x] is the sum of each pay's chance times after_bet[x - amount]. It reads and writes up to
// four vectors past both ends.
void add_pays(std::span<const Walk::Pay> pays, const double* after_bet, double* next, int size) {
  const hn::CappedTag<double, 8> tag;
  const int lanes = static_cast<int>(hn::Lanes(tag));
  // Keeps the far tail from becoming denormal, which is very slow.
  const auto tiny = hn::Set(tag, 1e-40);
  for (int x = 0; x < size; x += 4 * lanes) {
    auto first = hn::Zero(tag);
    auto second = first;
    auto third = first;
    auto fourth = first;
    for (const Walk::Pay& pay : pays) {
      if (pay.amount >= x + 4 * lanes) break;
      const double* from = after_bet + x - pay.amount;
      const auto chance = hn::Set(tag, pay.chance);
      first = hn::MulAdd(chance, hn::LoadU(tag, from), first);
      second = hn::MulAdd(chance, hn::LoadU(tag, from + lanes), second);
      third = hn::MulAdd(chance, hn::LoadU(tag, from + 2 * lanes), third);
      fourth = hn::MulAdd(chance, hn::LoadU(tag, from + 3 * lanes), fourth);
    }
    hn::StoreU(hn::IfThenElseZero(first > tiny, first), tag, next + x);
    hn::StoreU(hn::IfThenElseZero(second > tiny, second), tag, next + x + lanes);
    hn::StoreU(hn::IfThenElseZero(third > tiny, third), tag, next + x + 2 * lanes);
    hn::StoreU(hn::IfThenElseZero(fourth > tiny, fourth), tag, next + x + 3 * lanes);
  }
}

}  // namespace explorer::video_poker::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace explorer::video_poker {
namespace {

HWY_EXPORT(add_pays);

constexpr int kMargin = 32;  // Four of the widest vectors.

}  // namespace

class LowBankrolls::Transform {
 public:
  Transform(const Walk& walk, int size) : values_(std::bit_ceil(2U * size)) {
    fourier_.SetFlag(Eigen::FFT<double>::HalfSpectrum);
    for (const auto [amount, chance] : walk.pays) {
      if (amount < size) values_[amount] = chance;
    }
    fourier_.fwd(pays_, values_);
  }

  void add_pays(const double* after_bet, double* next, int size) {
    std::fill(std::copy_n(after_bet, size, values_.begin()), values_.end(), 0.0);
    fourier_.fwd(spectrum_, values_);
    std::ranges::transform(spectrum_, pays_, spectrum_.begin(), std::multiplies());
    fourier_.inv(values_, spectrum_);
    std::copy_n(values_.begin(), size, next);
  }

 private:
  Eigen::FFT<double> fourier_;
  std::vector<double> values_;
  std::vector<std::complex<double>> pays_;
  std::vector<std::complex<double>> spectrum_;
};

LowBankrolls::LowBankrolls(const Walk& walk, std::span<const double> chances)
    : walk_(walk),
      size_(static_cast<int>(chances.size())),
      now_(size_ + walk.bet + 2 * kMargin),
      next_(now_.size()) {
  std::ranges::copy(chances, now_.begin() + kMargin);
  if (walk.pays.size() > kMostPaysToAdd && walk.pays[kMostPaysToAdd].amount < size_)
    transform_ = std::make_unique<Transform>(walk, size_);
}

LowBankrolls::~LowBankrolls() = default;

void LowBankrolls::play(int size) {
  double* const now = now_.data() + kMargin;
  double* const next = next_.data() + kMargin;
  std::fill_n(now, walk_.bet, 0.0);
  std::fill_n(now + size_, walk_.bet + kMargin, 0.0);
  size_ = std::min(size_, size);
  if (transform_) {
    transform_->add_pays(now + walk_.bet, next, size_);
  } else {
    HWY_DYNAMIC_DISPATCH(add_pays)(walk_.pays, now + walk_.bet, next, size_);
  }
  now_.swap(next_);
}

std::span<const double> LowBankrolls::chances() const {
  return std::span(now_).subspan(kMargin, size_);
}

}  // namespace explorer::video_poker
#endif
