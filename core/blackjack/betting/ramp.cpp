#include "core/blackjack/betting/ramp.hpp"

#include <span>
#include <utility>

#include "core/common/numbers.hpp"
#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer::blackjack {
namespace {

constexpr Limits kBetLimits{0, Ramp::kMostBet};

template <typename T>
Result<T> in_step(std::string_view step, Result<T> result) {
  if (result) return result;
  return fail(
      Message("bad-ramp-step", "In the ramp's %1: %2").with(quote(step), result.error().cause));
}

}  // namespace

template <typename BetAt>
Ramp Ramp::of_bets(BetAt bet_at) {
  Ramp ramp(bet_at(kAllCounts.lowest - 1));
  for (int count = kAllCounts.lowest; count <= kAllCounts.highest; ++count) {
    if (const double bet = bet_at(count); bet != ramp.bet(count)) ramp.steps_[count] = bet;
  }
  return ramp;
}

Ramp Ramp::usual() { return parse_ramp("1,2@1,4@2,8@3,12@4").value(); }

double Ramp::bet(int count) const {
  const auto later = steps_.upper_bound(count);
  return later == steps_.begin() ? base_ : std::prev(later)->second;
}

double Ramp::top_bet() const {
  double top = base_;
  for (const auto& [count, bet] : steps_) top = std::max(top, bet);
  return top;
}

Ramp Ramp::with_step(int count, double bet) const {
  return of_bets([&](int each) { return each >= count ? bet : this->bet(each); });
}

Ramp Ramp::with_bet(int count, double bet, CountRange shown) const {
  return of_bets([&](int each) {
    if (shown.clamp(each) == count) return bet;
    return each < count ? std::min(bet, this->bet(each)) : std::max(bet, this->bet(each));
  });
}

Ramp Ramp::sitting_out_below(std::optional<int> count) const {
  return of_bets([&](int each) { return count && each < *count ? 0 : bet(each); });
}

Result<Ramp> parse_ramp(std::string_view text) {
  const std::string folded = fold_width(text);
  const std::vector<std::string_view> steps = split(folded, ",;");
  if (steps.empty() || has_text(steps.front(), "@")) {
    return fail(Message("ramp-start",
                        "A ramp starts with the bet below all its counts, as in 1,2@1,4@2, but "
                        "this is %1.")
                    .with(quote(text)));
  }
  EXPLORER_TRY(const double base, in_step(steps.front(), parse_number(steps.front(), kBetLimits)));
  Ramp ramp(base);
  std::optional<int> last;
  for (const std::string_view step : std::span(steps).subspan(1)) {
    const std::size_t at = step.find('@');
    if (at == std::string_view::npos) {
      return fail(Message("ramp-step", "The ramp's %1 lacks a count: 4@2 is four units from +2.")
                      .with(quote(step)));
    }
    EXPLORER_TRY(const double bet, in_step(step, parse_number(step.substr(0, at), kBetLimits)));
    EXPLORER_TRY(const int count,
                 in_step(step, parse_integer(step.substr(at + 1), 1 - kMostCount, kMostCount)));
    if (count <= std::exchange(last, count)) {
      return fail(
          Message("ramp-order", "The ramp's counts must rise, but %1 does not.").with(quote(step)));
    }
    ramp = ramp.with_step(count, bet);
  }
  if (ramp.top_bet() == 0)
    return fail(Message("ramp-no-bet", "The ramp %1 never bets.").with(quote(text)));
  return ramp;
}

std::string to_string(const Ramp& ramp) {
  std::string text = format_number(ramp.base());
  for (const auto& [count, bet] : ramp.steps())
    text += ',' + format_number(bet) + '@' + std::to_string(count);
  return text;
}

}  // namespace explorer::blackjack
