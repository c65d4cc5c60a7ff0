#include "core/video_poker/risk/many_hands.hpp"

#include <cmath>
#include <map>
#include <numbers>
#include <numeric>
#include <unsupported/Eigen/FFT>

#include "core/video_poker/exact/best_holds.hpp"
#include "core/video_poker/exact/deal_chunks.hpp"
#include "core/video_poker/exact/hold_values.hpp"
#include "core/video_poker/risk/walk.hpp"

namespace explorer::video_poker {
namespace {

constexpr double kOutOfTheQuestion = 1e-17;

// One hand's pays but the royal, in whole units.
std::vector<Walk::Pay> other_pays(const Game& game, const Draw& draw, int unit) {
  std::vector<Walk::Pay> pays{{0, draw.lines.back()}};
  for (std::size_t line = 1; line < game.lines.size(); ++line)
    add_between(pays, game.pay(game.lines[line]) / unit, draw.lines[line]);
  return pays;
}

// A draw, ready for the transform.
struct Term {
  std::vector<Walk::Pay> pays;
  std::vector<double> ways;
};

Eigen::ArrayXcd to_the_power(Eigen::ArrayXcd base, int exponent) {
  Eigen::ArrayXcd power = Eigen::ArrayXcd::Ones(base.size());
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) power *= base;
    if (exponent > 1) base *= base;
  }
  return power;
}

// Column k is the half spectrum of the other pays, in rounds with k royals.
Eigen::ArrayXXcd spectra_of(const std::vector<Term>& terms, int size, int hands,
                            std::stop_token stop) {
  constexpr int kBand = 128;
  const int frequencies = size / 2 + 1;
  std::size_t columns = 0;
  for (const Term& term : terms) columns = std::max(columns, term.ways.size());
  Eigen::ArrayXXcd spectra =
      Eigen::ArrayXXcd::Zero(frequencies, static_cast<Eigen::Index>(columns));
  tbb::parallel_for(0, frequencies, kBand, [&](int first) {
    const int count = std::min(kBand, frequencies - first);
    std::map<int, Eigen::ArrayXcd> shifts;  // By amount.
    const auto shift_by = [&](int amount) -> const Eigen::ArrayXcd& {
      Eigen::ArrayXcd& shift = shifts[amount];
      if (shift.size() == 0) {
        shift = Eigen::ArrayXcd::NullaryExpr(count, [&](Eigen::Index at) {
          return std::polar(1.0, -2 * std::numbers::pi *
                                     static_cast<double>((first + at) * amount % size) / size);
        });
      }
      return shift;
    };
    for (const Term& term : terms) {
      if (stop.stop_requested()) return;
      Eigen::ArrayXcd hand = Eigen::ArrayXcd::Zero(count);
      for (const auto [amount, chance] : term.pays) hand += chance * shift_by(amount);
      int royals = static_cast<int>(term.ways.size()) - 1;
      for (Eigen::ArrayXcd others = to_the_power(hand, hands - royals); royals >= 0; --royals) {
        spectra.col(royals).segment(first, count) += term.ways[royals] * others;
        others *= hand;
      }
    }
  });
  return spectra;
}

}  // namespace

std::vector<Draw> distinct_draws(const Analysis& analysis, double strategy_royal) {
  using Copies = std::map<std::vector<std::int64_t>, int>;  // By the draws that end on each line.
  const HoldValues& values = analysis.values();
  const BestHolds best_holds(values, strategy_royal);
  Copies all;
  for (const Copies& part :
       map_deal_chunks(values.tables(), [&](std::span<const DealGroup> groups) {
         Copies copies;
         best_holds.visit(groups, [&](const Deal& deal, Hold hold) {
           copies[values.draw_counts(deal, hold)] += deal.copies();
         });
         return copies;
       })) {
    for (const auto& [counts, copies] : part) all[counts] += copies;
  }
  std::vector<Draw> draws;
  for (const auto& [counts, copies] : all) {
    Draw& draw =
        draws.emplace_back(Draw{copies / static_cast<double>(values.tables().deal_count())});
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
    for (const std::int64_t count : counts)
      draw.lines.push_back(static_cast<double>(count) / total);
  }
  return draws;
}

std::vector<double> royal_ways(const Draw& draw, int hands) {
  std::vector<double> ways{draw.chance};
  for (int royals = 1; royals <= hands; ++royals) {
    const double next = ways.back() * draw.lines.front() * (hands - royals + 1) / royals;
    if (next < kOutOfTheQuestion) break;
    ways.push_back(next);
  }
  return ways;
}

Result<std::vector<Round::Pay>> total_pays(const Game& game, const std::vector<Draw>& draws,
                                           int hands, std::stop_token stop) {
  constexpr double kMostTotal = 1 << 21;
  constexpr double kMostWork = 4e8;
  int unit = game.bet;
  for (const PayLine& line : std::span(game.lines).subspan(1))
    unit = common_unit(unit, game.pay(line));
  // Most draws cannot pay much, and a short transform does for those.
  std::map<int, std::vector<Term>> by_size;
  double work = 0;
  for (const Draw& draw : draws) {
    Term term{other_pays(game, draw, unit), royal_ways(draw, hands)};
    const double most = farthest(term.pays, 0, hands, Heading::up);
    work += most;
    if (most > kMostTotal || work > kMostWork)
      return fail("play",
                  Message("round-too-large",
                          "With these pays so many hands at once have too many totals to follow. "
                          "Try fewer hands, or pays that are multiples of the bet."));
    by_size[static_cast<int>(std::bit_ceil(static_cast<unsigned>(most) + 64))].push_back(
        std::move(term));
  }

  std::map<std::pair<int, int>, double> chances;  // By royals and other units.
  Eigen::FFT<double> fourier(Eigen::FFT<double>::impl_type(), Eigen::FFT<double>::HalfSpectrum);
  for (const auto& [size, terms] : by_size) {
    const Eigen::ArrayXXcd spectra = spectra_of(terms, size, hands, stop);
    if (stop.stop_requested()) return cancelled();
    std::vector<double> totals(size);
    for (int royals = 0; royals < spectra.cols(); ++royals) {
      const double noise = 1e-14 * spectra(0, royals).real();
      if (noise == 0) continue;
      fourier.inv(totals.data(), spectra.col(royals).data(), size);
      for (int total = 0; total < size; ++total) {
        if (totals[total] > std::max(noise, kOutOfTheQuestion / 100))
          chances[{royals, total}] += totals[total];
      }
    }
  }
  std::vector<Round::Pay> pays;
  pays.reserve(chances.size());
  for (const auto& [parts, chance] : chances)
    pays.push_back(
        {parts.first * game.royal() + 1.0 * parts.second * unit, chance, parts.first > 0});
  return pays;
}

}  // namespace explorer::video_poker
