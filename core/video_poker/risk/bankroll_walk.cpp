#include "core/video_poker/risk/bankroll_walk.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <numbers>
#include <unsupported/Eigen/FFT>

namespace explorer::video_poker {
namespace {

using Complex = std::complex<double>;

constexpr int kBlockHands = 1500;     // Where the two halves of a block take about equally long.
constexpr double kLogNeglected = 28;  // Chances under e^-28, or 7e-13, are neglected.

// A bankroll that is all but never passed, by Chernoff's bound.
double highest_bankroll(const Walk& walk) {
  double least = HUGE_VAL;
  for (int step = 0; step < 100; ++step) {
    const double tilt = 1e-8 * std::pow(1.25, step);
    double moment = 0;
    for (const Walk::Pay& pay : walk.pays)
      moment += pay.chance * std::exp(tilt * (pay.amount - walk.bet));
    least = std::min(least, (walk.hands * std::max(0.0, std::log(moment)) + kLogNeglected) / tilt);
  }
  return walk.start + least;
}

// Entry hand * bet + x is the chance of going broke at that hand with x left.
std::vector<double> stops_in_block(const Walk& walk, const std::vector<double>& bankrolls,
                                   int hands, std::stop_token stop) {
  std::vector<double> stops(static_cast<std::size_t>(hands) * walk.bet);
  const int size = std::min<int>(static_cast<int>(bankrolls.size()), (hands + 1) * walk.bet);
  std::vector<double> now(bankrolls.begin(), bankrolls.begin() + size);
  std::vector<double> next(size);
  for (int hand = 0; hand < hands && !stop.stop_requested(); ++hand) {
    // Anything higher outlasts the block.
    const int end = std::min(size - walk.bet, (hands - hand) * walk.bet);
    std::fill_n(next.begin(), std::min(size, end + walk.bet), 0.0);
    for (const auto [amount, chance] : walk.pays) {
      for (int x = amount; x < end; ++x) next[x] += chance * now[x - amount + walk.bet];
    }
    // Keeps the far tail from becoming denormal, which is very slow.
    for (int x = 0; x < end; ++x) now[x] = next[x] > 1e-40 ? next[x] : 0;
    std::fill(now.begin() + end, now.begin() + std::min(size, end + walk.bet), 0.0);
    std::copy_n(now.begin(), walk.bet,
                stops.begin() + static_cast<std::ptrdiff_t>(hand) * walk.bet);
  }
  return stops;
}

Complex times(Complex a, Complex b) {  // Without operator*'s slow care for infinities.
  return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

// One frequency of the block: `shift` is the transform of one unit, `hand` that of one hand.
Complex after_block(Complex before, Complex shift, Complex hand, const std::vector<double>& stops,
                    int bet, int hands) {
  const double decay = -std::log(std::max(std::abs(hand), 1e-20));
  const int remembered = decay * hands < kLogNeglected
                             ? hands
                             : std::min(hands, 1 + static_cast<int>(kLogNeglected / decay));
  Complex stopped = 0;
  for (int left = bet - 1; left >= 0; --left) {
    Complex sum = 0;
    for (int at = hands - remembered; at < hands; ++at)
      sum = times(sum, hand) + stops[at * bet + left];
    stopped = times(stopped, shift) + sum;
  }
  return (remembered == hands ? before * std::pow(hand, hands) : 0.0) - stopped;
}

}  // namespace

Result<std::vector<double>> final_bankrolls(const Walk& walk, std::stop_token stop) {
  constexpr double kMostBankrolls = 1 << 21;
  constexpr double kMostWork = 1e11;
  const double needed = highest_bankroll(walk) + 2 * walk.bet;
  if (needed > kMostBankrolls ||
      1.0 * walk.hands * walk.bet * (6 * kBlockHands + 200 * needed / kBlockHands) > kMostWork) {
    return fail("hands",
                Message("risk-too-large",
                        "With these pays there are too many bankrolls to follow exactly. Try fewer "
                        "hands, a smaller bankroll, or pays that are multiples of the bet."));
  }
  const std::size_t size = std::bit_ceil(static_cast<std::size_t>(std::max(needed, 64.0)));
  Eigen::FFT<double> fourier;
  fourier.SetFlag(Eigen::FFT<double>::HalfSpectrum);
  std::vector<double> bankrolls(size);
  for (const auto [amount, chance] : walk.pays)
    bankrolls[(size + amount - walk.bet) % size] += chance;
  std::vector<Complex> one_hand;
  fourier.fwd(one_hand, bankrolls);

  std::ranges::fill(bankrolls, 0.0);
  bankrolls[walk.start] = 1;
  std::vector<double> broke(walk.bet);
  std::vector<Complex> spectrum;
  for (int played = 0; played < walk.hands; played += kBlockHands) {
    const int hands = std::min(kBlockHands, walk.hands - played);
    const std::vector<double> stops = stops_in_block(walk, bankrolls, hands, stop);
    if (stop.stop_requested()) return cancelled();
    for (std::size_t at = 0; at < stops.size(); ++at) broke[at % walk.bet] += stops[at];
    fourier.fwd(spectrum, bankrolls);
    tbb::parallel_for(std::size_t{0}, spectrum.size(), [&](std::size_t k) {
      const Complex shift = std::polar(
          1.0, -2 * std::numbers::pi * static_cast<double>(k) / static_cast<double>(size));
      if (!stop.stop_requested())
        spectrum[k] = after_block(spectrum[k], shift, one_hand[k], stops, walk.bet, hands);
    });
    fourier.inv(bankrolls, spectrum);
  }
  if (stop.stop_requested()) return cancelled();
  std::ranges::copy(broke, bankrolls.begin());
  for (double& chance : bankrolls) chance = std::max(chance, 0.0);
  return bankrolls;
}

}  // namespace explorer::video_poker
