#include "core/video_poker/risk/stopped_players.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/video_poker/risk/stopped_players.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace explorer::video_poker::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// One step of Horner's rule: sum = sum * factor + term.
template <typename Term>
HWY_INLINE void multiply_and_add(Band& sum, const Band& factor, Term term) {
  const hn::CappedTag<double, 8> tag;
  for (std::size_t at = 0; at < Band::kWidth; at += hn::Lanes(tag)) {
    const auto real = hn::LoadU(tag, &sum.real[at]);
    const auto imaginary = hn::LoadU(tag, &sum.imaginary[at]);
    const auto by_real = hn::LoadU(tag, &factor.real[at]);
    const auto by_imaginary = hn::LoadU(tag, &factor.imaginary[at]);
    auto added_real = hn::Zero(tag);
    auto added_imaginary = hn::Zero(tag);
    if constexpr (std::is_same_v<Term, double>) {
      added_real = hn::Set(tag, term);
    } else {
      added_real = hn::LoadU(tag, &term->real[at]);
      added_imaginary = hn::LoadU(tag, &term->imaginary[at]);
    }
    hn::StoreU(hn::MulAdd(real, by_real, hn::NegMulAdd(imaginary, by_imaginary, added_real)), tag,
               &sum.real[at]);
    hn::StoreU(hn::MulAdd(real, by_imaginary, hn::MulAdd(imaginary, by_real, added_imaginary)), tag,
               &sum.imaginary[at]);
  }
}

Band sum_stops(std::span<const double> stops, int bet, const Band& hand, const Band& unit) {
  Band all;
  for (int left = bet - 1; left >= 0; --left) {
    Band sum;
    for (std::size_t at = left; at < stops.size(); at += bet)
      multiply_and_add(sum, hand, stops[at]);
    multiply_and_add(all, unit, &sum);
  }
  return all;
}

}  // namespace explorer::video_poker::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace explorer::video_poker {

HWY_EXPORT(sum_stops);

Band had_they_played_on(std::span<const double> stops, int bet, const Band& hand,
                        const Band& unit) {
  return HWY_DYNAMIC_DISPATCH(sum_stops)(stops, bet, hand, unit);
}

}  // namespace explorer::video_poker
#endif
