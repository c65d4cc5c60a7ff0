#include "core/holdem/study/basis.hpp"

#include <algorithm>
#include <cmath>

#include "core/common/text.hpp"
#include "core/holdem/study/basis_words.hpp"

namespace explorer::holdem {
namespace {

constexpr std::string_view kFlopMovesKey = "\nflop-moves=";  // Always the last line.

std::string_view without_flop_moves(std::string_view basis) {
  return basis.substr(0, basis.find(kFlopMovesKey));
}

// The first that has the name, or an empty one.
std::string_view line_named(std::string_view basis, std::string_view name) {
  for (const std::string_view line : split(basis, "\n")) {
    if (line.starts_with(name) && line.substr(name.size()).starts_with('=')) return line;
  }
  return {};
}

bool states_flop_moves(std::string_view basis) { return has_text(basis, kFlopMovesKey); }

// What the lines that version 2 added stand for while they are left out.
constexpr std::string_view kUnstatedLines = "\nflop-play=oop-bets\nrake=0\nrake-cap=\nplayer=oop";

// The first setting in which two bases differ, from each: "pot=16" and "pot=20".
std::pair<Message, Message> first_difference(std::string_view a, std::string_view b) {
  const std::string first = std::string(a).append(kUnstatedLines);
  const std::string second = std::string(b).append(kUnstatedLines);
  for (const std::string_view line : split(first, "\n")) {
    const std::string_view name = line.substr(0, line.find('='));
    const std::string_view mine = line_named(first, name);
    const std::string_view theirs = line_named(second, name);
    if (!theirs.empty() && mine != theirs)
      return {describe_basis_line(mine), describe_basis_line(theirs)};
  }
  return {Message::verbatim(quote(a)), Message::verbatim(quote(b))};
}

bool bases_agree(std::string_view a, std::string_view b) {
  return states_flop_moves(a) && states_flop_moves(b)
             ? a == b
             : without_flop_moves(a) == without_flop_moves(b);
}

// So that "BET 4.0" is "bet 4".
std::string plain_moves(std::string_view moves, bool with_sizes) {
  std::vector<std::string> words;
  for (const std::string_view word : split(moves, " ")) {
    const auto size = read_decimal(word);
    if (!size || with_sizes) words.push_back(size ? format_number(*size) : std::string(word));
  }
  return join(words, " ");
}

}  // namespace

std::string basis_of(const TurnTable& table, const FlopOrigin& origin, Player player) {
  // A line that bets 25% or 35% by the flop has two turn pots, and is one setting.
  const bool default_pot =
      table.pot == pot_after_call(kDefaultPot, 25) || table.pot == pot_after_call(kDefaultPot, 35);
  const std::string pot = default_pot ? "default line"
                          : origin.pot_before_flop
                              ? format_number(*origin.pot_before_flop) + std::string(kBeforeFlopBet)
                              : format_number(table.pot);
  std::vector<double> bets = table.bets;
  for (double& bet : bets) bet = std::round(bet);
  const std::string basis = "source=" + to_string(origin.format) + "\nplayer=" + to_string(player) +
                            "\npot=" + pot + "\nbets=" + format_numbers(bets) +
                            "\nturn-moves=" + origin.moves.turn;
  const std::string moves = plain_moves(origin.moves.flop, !default_pot && !origin.pot_before_flop);
  return moves.empty() ? basis : basis + std::string(kFlopMovesKey) + moves;
}

std::string_view basis_value(std::string_view basis, const std::string& name) {
  const std::string_view line = line_named(basis, name);
  return line.empty() ? line : line.substr(name.size() + 1);
}

Result<void> check_basis(const std::vector<std::string>& known, const std::string& basis) {
  if (known.empty() || std::ranges::count(known, basis) > 0) return {};
  std::vector<std::string_view> alike;
  std::ranges::copy_if(known, std::back_inserter(alike), [&](std::string_view other) {
    return without_flop_moves(other) == without_flop_moves(basis);
  });
  const auto at_odds = std::ranges::find_if_not(
      alike, [&](std::string_view other) { return bases_agree(other, basis); });
  if (!alike.empty() && at_odds == alike.end()) return {};
  const auto [old_part, new_part] =
      first_difference(alike.empty() ? known.front() : *at_odds, basis);
  return fail("mix", Message("other-settings",
                             "The settings or units differ: the study has %1, and these flops have "
                             "%2. Pooled, they would not be comparable.")
                         .with(old_part, new_part)
                         .as(Fault::unlike));
}

std::optional<Message> doubt_about_pooling(const std::set<std::string>& bases) {
  if (bases.size() < 2) return std::nullopt;
  const auto stated = std::ranges::find_if(bases, states_flop_moves);
  const std::string& model = stated == bases.end() ? *bases.begin() : *stated;
  const auto other = std::ranges::find_if_not(
      bases, [&](const std::string& basis) { return bases_agree(model, basis); });
  if (other == bases.end()) {
    return Message(
        "moves-unstated",
        "Some of these flops do not state their moves. They are taken to follow the same "
        "line as the rest.");
  }
  const auto [one, another] = first_difference(model, *other);
  return Message("mixed-settings",
                 "These rows pool different settings or units, such as %1 and %2. They may not be "
                 "comparable.")
      .with(one, another);
}

}  // namespace explorer::holdem
