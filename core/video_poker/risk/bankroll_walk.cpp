#include "core/video_poker/risk/bankroll_walk.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <numbers>
#include <unsupported/Eigen/FFT>

#include "core/video_poker/risk/bankroll_step.hpp"
#include "core/video_poker/risk/stopped_players.hpp"

namespace explorer::video_poker {
namespace {

using Complex = std::complex<double>;

// Entry hand * bet + x is the chance of going broke at that hand with x left.
std::vector<double> stops_in_block(const Walk& walk, std::span<const double> bankrolls, int hands,
                                   std::stop_token stop) {
  std::vector<double> stops;
  // Anything higher outlasts the block.
  const double fall = farthest(walk.pays, walk.bet, hands, Heading::down);
  LowBankrolls low(walk, bankrolls.first(std::min(bankrolls.size(),
                                                  static_cast<std::size_t>(fall) + walk.bet + 1)));
  for (int hand = 0; hand < hands && !stop.stop_requested(); ++hand) {
    low.play((hands - hand) * walk.bet);
    stops.insert(stops.end(), low.chances().begin(), low.chances().begin() + walk.bet);
  }
  return stops;
}

// Takes a spectrum through blocks of hands.
class BlockSpectrum {
 public:
  explicit BlockSpectrum(std::vector<Complex> one_hand)
      : one_hand_(std::move(one_hand)),
        bands_((one_hand_.size() + Band::kWidth - 1) / Band::kWidth) {
    const auto half = static_cast<double>(one_hand_.size() - 1);
    for (std::size_t k = 0; k < one_hand_.size(); ++k) {
      Frequencies& band = bands_[k / Band::kWidth];
      put(band.hand, k, one_hand_[k]);
      put(band.unit, k, std::polar(1.0, -std::numbers::pi * static_cast<double>(k) / half));
      band.largest = std::max(band.largest, std::norm(one_hand_[k]));
    }
  }

  void play(std::vector<Complex>& spectrum, std::span<const double> stops, int bet,
            std::stop_token stop) const {
    const int hands = static_cast<int>(stops.size()) / bet;
    const bool any_stop = std::ranges::max(stops) > 1e-20;
    tbb::parallel_for(std::size_t{0}, bands_.size(), [&](std::size_t index) {
      if (stop.stop_requested()) return;
      const Frequencies& band = bands_[index];
      // At most frequencies, what happened a few hands ago has died away.
      const double decay = -std::log(band.largest) / 2;
      const bool remembers_all = decay * hands < kLogNeglected;
      const int remembered =
          remembers_all ? hands : std::min(hands, 1 + static_cast<int>(kLogNeglected / decay));
      const Band stopped =
          any_stop ? had_they_played_on(stops.last(remembered * bet), bet, band.hand, band.unit)
                   : Band();
      for (std::size_t at = 0, k = index * Band::kWidth; at < Band::kWidth && k < spectrum.size();
           ++at, ++k)
        spectrum[k] = (remembers_all ? spectrum[k] * std::pow(one_hand_[k], hands) : 0.0) -
                      Complex(stopped.real[at], stopped.imaginary[at]);
    });
  }

 private:
  struct Frequencies {
    Band hand;
    Band unit;
    double largest = 1e-40;  // Of the hand's squared sizes.
  };

  static void put(Band& band, std::size_t k, Complex value) {
    band.real[k % Band::kWidth] = value.real();
    band.imaginary[k % Band::kWidth] = value.imag();
  }

  std::vector<Complex> one_hand_;
  std::vector<Frequencies> bands_;
};

}  // namespace

Result<std::vector<double>> final_bankrolls(const Walk& walk, std::stop_token stop) {
  constexpr double kMostBankrolls = 1 << 21;
  constexpr double kMostWork = 1e11;
  const bool has_many_pays = walk.pays.size() > LowBankrolls::kMostPaysToAdd;
  const double needed =
      walk.start + farthest(walk.pays, walk.bet, walk.hands, Heading::up) + 2 * walk.bet + 2;
  // Where the two halves of a block take about equally long.
  const int block =
      has_many_pays
          ? std::clamp(static_cast<int>(std::cbrt(std::pow(needed / walk.bet / 5, 2))), 100, 1500)
          : 1500;
  const double work_a_unit =
      has_many_pays ? 30'000 + 20 * needed / block : 9000 + 200 * needed / block;
  if (needed > kMostBankrolls || work_a_unit * walk.hands * walk.bet > kMostWork) {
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
  const BlockSpectrum blocks(std::move(one_hand));

  std::ranges::fill(bankrolls, 0.0);
  std::vector<Walk::Pay> starts;
  add_between(starts, walk.start, 1);
  for (const auto [amount, chance] : starts) bankrolls[amount] = chance;
  std::vector<double> broke(walk.bet);
  std::vector<Complex> spectrum;
  for (int played = 0; played < walk.hands; played += block) {
    const int hands = std::min(block, walk.hands - played);
    const std::vector<double> stops = stops_in_block(walk, bankrolls, hands, stop);
    if (stop.stop_requested()) return cancelled();
    for (std::size_t at = 0; at < stops.size(); ++at) broke[at % walk.bet] += stops[at];
    fourier.fwd(spectrum, bankrolls);
    blocks.play(spectrum, stops, walk.bet, stop);
    fourier.inv(bankrolls, spectrum);
  }
  if (stop.stop_requested()) return cancelled();
  std::ranges::copy(broke, bankrolls.begin());
  for (double& chance : bankrolls) chance = std::max(chance, 0.0);
  return bankrolls;
}

}  // namespace explorer::video_poker
