#include "core/holdem/solver/settings.hpp"

#include <optional>
#include <vector>

namespace explorer::holdem {
namespace {

// Calls `visit(member, parser)` for a setting.
template <typename SomeSetup, typename Visitor>
auto visit_setting(SomeSetup& setup, SolveSetting setting, Visitor visit) {
  const auto number = [](Limits limits) {
    return [limits](std::string_view text) { return parse_number(text, limits); };
  };
  auto& [spot, options] = setup;
  switch (setting) {
    case SolveSetting::pot:
      return visit(spot.pot, number(kChipLimits));
    case SolveSetting::stack:
      return visit(spot.stack, number(kChipLimits));
    case SolveSetting::flop_bet:
      return visit(spot.flop_bet_percent, [](std::string_view text) {
        return parse_optional_number(text, kBetPercentLimits);
      });
    case SolveSetting::oop_turn_bets:
      return visit(spot.sizing.oop_turn, parse_bet_percents);
    case SolveSetting::ip_turn_bets:
      return visit(spot.sizing.ip_turn, parse_bet_percents);
    case SolveSetting::oop_river_bets:
      return visit(spot.sizing.oop_river, parse_bet_percents);
    case SolveSetting::ip_river_bets:
      return visit(spot.sizing.ip_river, parse_bet_percents);
    case SolveSetting::oop_flop_bets:
      return visit(spot.sizing.oop_flop, parse_bet_percents);
    case SolveSetting::ip_flop_bets:
      return visit(spot.sizing.ip_flop, parse_bet_percents);
    case SolveSetting::rake:
      return visit(spot.rake.percent, number(Rake::kPercentLimits));
    case SolveSetting::rake_cap:
      return visit(spot.rake.cap, [](std::string_view text) {
        return parse_optional_number(text, Rake::kCapLimits);
      });
    case SolveSetting::raises:
      return visit(spot.sizing.raises, parse_raises);
    case SolveSetting::accuracy:
      return visit(options.accuracy, number(SolveOptions::kAccuracyLimits));
    case SolveSetting::max_iterations:
      return visit(options.most_iterations,
                   [](std::string_view text) { return parse_integer(text, 1, 1'000'000); });
    default:
      return visit(options.most_megabytes, number(SolveOptions::kMegabyteLimits));
  }
}

std::string spelled(double number) { return format_number(number); }
std::string spelled(const std::optional<double>& number) {
  return number ? format_number(*number) : "";
}
std::string spelled(const std::vector<double>& sizes) { return format_numbers(sizes); }
std::string spelled(const Raises& raises) { return to_string(raises); }

}  // namespace

Result<void> assign(SolveSetup& setup, SolveSetting setting, std::string_view text) {
  return visit_setting(setup, setting, [text](auto& member, auto parse) {
    return parse(text).map([&](const auto& value) { member = value; });
  });
}

std::string setting_value(const SolveSetup& setup, SolveSetting setting) {
  return visit_setting(setup, setting, [](const auto& member, auto) { return spelled(member); });
}

BetSizing in_order(BetSizing sizing) {
  for (auto* sizes : {&sizing.oop_flop, &sizing.ip_flop, &sizing.oop_turn, &sizing.ip_turn,
                      &sizing.oop_river, &sizing.ip_river})
    std::ranges::sort(*sizes);
  return sizing;
}

}  // namespace explorer::holdem
