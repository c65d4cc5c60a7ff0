#include "core/holdem/turns/own_factors.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer::holdem {

const std::string& OwnFactor::title() const {
  const bool is_unnamed =
      name.size() > 1 && name.front() == 'F' && std::ranges::all_of(name.substr(1), is_digit);
  return is_unnamed ? rule.text() : name;
}

std::string unused_factor_name(const OwnFactors& factors) {
  for (int number = 1;; ++number) {
    std::string name = "F" + std::to_string(number);
    if (std::ranges::count(factors, name, &OwnFactor::name) == 0) return name;
  }
}

Result<std::string> parse_factor_name(std::string_view text, const OwnFactors& others) {
  if (std::ssize(others) >= OwnFactor::kMost) {
    return fail(Message("too-many-factors", "There can be at most %1 factors of your own.")
                    .with(OwnFactor::kMost));
  }
  EXPLORER_TRY(std::string name, parse_name(text, OwnFactor::kMostNameCharacters));
  if (name.find_first_of(",=") != std::string::npos)
    return fail(Message("bad-name", "A factor's name cannot hold a comma or an equals sign."));
  const std::string folded = lowercase(fold_width(name));
  const auto is_same = [&](const AnyFactor& other) {
    return std::holds_alternative<Factor>(other) ? factor_name(other) == folded
                                                 : factor_name(other) == name;
  };
  if (folded == "intercept" || folded == "none" ||
      std::ranges::any_of(all_factors(others), is_same))
    return fail(Message("name-taken", "The name %1 is taken.").with(quote(name)));
  return name;
}

Result<void> add_factor(OwnFactors& factors, std::string_view name, std::string_view rule) {
  EXPLORER_TRY(std::string kept_name, parse_factor_name(name, factors));
  EXPLORER_TRY(CardRule parsed, in_field(kept_name, CardRule::parse(rule)));
  factors.push_back({std::move(kept_name), std::move(parsed)});
  return {};
}

std::vector<AnyFactor> all_factors(const OwnFactors& own) {
  std::vector<AnyFactor> all(kFactors.begin(), kFactors.end());
  all.insert(all.end(), own.begin(), own.end());
  return all;
}

std::string factor_name(const AnyFactor& factor) {
  const OwnFactor* own = std::get_if<OwnFactor>(&factor);
  return own != nullptr ? own->name : to_string(std::get<Factor>(factor));
}

TurnSet turns_with(const AnyFactor& factor, const ClassifiedTurns& turns) {
  const OwnFactor* own = std::get_if<OwnFactor>(&factor);
  return own != nullptr ? own->rule.marks(turns) : turns.by_factor[std::get<Factor>(factor)];
}

}  // namespace explorer::holdem
