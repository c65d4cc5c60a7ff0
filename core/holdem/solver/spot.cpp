#include "core/holdem/solver/spot.hpp"

#include "core/common/text.hpp"
#include "core/common/try.hpp"
#include "core/holdem/equity.hpp"

namespace explorer::holdem {
namespace {

Result<void> check_sizes(const char* field, const std::vector<double>& sizes, Limits limits) {
  if (sizes.size() > BetSizing::kMostSizes)
    return fail(field, Message("too-many-sizes", "%1 has more than %2 sizes.")
                           .with(quote(format_numbers(sizes)), BetSizing::kMostSizes));
  for (const double size : sizes) {
    EXPLORER_CHECK(in_field(field, check_limits(size, limits)));
  }
  return {};
}

double own_flop_bet_percent(const Spot& spot) {
  return spot.flop_bet_percent.value_or(
      default_flop_bet_percent({spot.board[0], spot.board[1], spot.board[2]}, spot.wheel));
}

Result<void> check_flop_line(const Spot& spot) {
  if (spot.flop_line.empty()) return {};
  if (spot.board.size() != 3)
    return fail(Message("line-needs-flop", "A forced line needs a board of three cards."));
  for (const Action& action : spot.flop_line) {
    EXPLORER_CHECK(parse_action(to_string(action)));
  }
  return {};
}

}  // namespace

Result<Raises> parse_raises(std::string_view text) {
  const std::string lower = lowercase(fold_width(text));
  const auto words = split(lower, ",; ");
  Raises raises{.all_in = false};
  for (const std::string_view word : words) {
    if (word == "allin" || word == "all-in") {
      raises.all_in = true;
    } else if (word.ends_with('x') && read_decimal(word.substr(0, word.size() - 1))) {
      EXPLORER_TRY(raises.multiples.emplace_back(),
                   parse_number(word.substr(0, word.size() - 1), kRaiseMultipleLimits));
    } else if (word != "none" || words.size() > 1) {
      return fail(
          Message("bad-raise",
                  "%1 is not a raise. Write none, or a list of allin and multiples such as 2.5x.")
              .with(quote(word)));
    }
  }
  return raises;
}

std::string to_string(const Raises& raises) {
  std::vector<std::string> words;
  words.reserve(raises.multiples.size() + 1);
  for (const double multiple : raises.multiples) words.push_back(format_number(multiple) + "x");
  if (raises.all_in) words.emplace_back("allin");
  return words.empty() ? "none" : join(words, ",");
}

double Rake::of(double pot) const { return std::min(pot * percent / 100, cap.value_or(pot)); }

double Spot::flop_bet() const { return std::min(stack, pot * own_flop_bet_percent(*this) / 100); }

Actions Spot::forced_line() const {
  if (board.size() != 3 || free_flop) return {};
  return flop_line.empty() ? Actions{{Move::Kind::bet, own_flop_bet_percent(*this)}} : flop_line;
}

Result<void> validate(const Spot& spot) {
  EXPLORER_CHECK(in_field("board", parse_board(to_string(spot.board))));
  EXPLORER_CHECK(in_field("pot", check_limits(spot.pot, kChipLimits)));
  EXPLORER_CHECK(in_field("stack", check_limits(spot.stack, kChipLimits)));
  EXPLORER_CHECK(
      in_field("flop-bet", check_limits(spot.flop_bet_percent.value_or(100), kBetPercentLimits)));
  EXPLORER_CHECK(in_field("flop-line", check_flop_line(spot)));
  EXPLORER_CHECK(in_field("rake", check_limits(spot.rake.percent, Rake::kPercentLimits)));
  EXPLORER_CHECK(in_field("rake-cap", check_limits(spot.rake.cap.value_or(0), Rake::kCapLimits)));
  EXPLORER_CHECK(check_sizes("oop-flop-bets", spot.sizing.oop_flop, kBetPercentLimits));
  EXPLORER_CHECK(check_sizes("ip-flop-bets", spot.sizing.ip_flop, kBetPercentLimits));
  EXPLORER_CHECK(check_sizes("oop-turn-bets", spot.sizing.oop_turn, kBetPercentLimits));
  EXPLORER_CHECK(check_sizes("ip-turn-bets", spot.sizing.ip_turn, kBetPercentLimits));
  EXPLORER_CHECK(check_sizes("oop-river-bets", spot.sizing.oop_river, kBetPercentLimits));
  EXPLORER_CHECK(check_sizes("ip-river-bets", spot.sizing.ip_river, kBetPercentLimits));
  return check_sizes("raises", spot.sizing.raises.multiples, kRaiseMultipleLimits);
}

}  // namespace explorer::holdem
