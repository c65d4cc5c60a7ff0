#include "core/holdem/study/model.hpp"

#include <algorithm>

#include "core/common/text.hpp"
#include "core/common/try.hpp"

namespace explorer::holdem {

bool FlopFilter::keeps(const Flop& flop, bool wheel) const {
  return (!paired || paired == flop.is_paired()) && (!suits || suits == flop.suit_count()) &&
         (!connected || connected == flop.allows_straight(wheel)) &&
         (!high_card || high_card == flop.top()) &&
         std::ranges::all_of(textures,
                             [&](const CardRule& rule) { return rule.holds_on(flop, wheel); });
}

std::optional<Message> FlopFilter::words() const {
  std::optional<Message> all;
  const auto add = [&](const Message& part) {
    all = all ? Message("texture", "%1 and %2").with(*all, part) : part;
  };
  if (paired) add(*paired ? Message("texture", "paired") : Message("texture", "unpaired"));
  if (suits) {
    add(std::array{Message("texture", "monotone"), Message("texture", "two-tone"),
                   Message("texture", "rainbow")}
            .at(*suits - 1));
  }
  if (connected)
    add(*connected ? Message("texture", "connected") : Message("texture", "disconnected"));
  if (high_card)
    add(Message("texture", "%1-high").with(kRankLetters.substr(index_of(*high_card), 1)));
  for (const CardRule& rule : textures) add(Message::verbatim(quote(rule.text())));
  return all;
}

bool Model::has_term(const AnyFactor& factor) const {
  const OwnFactor* mine = std::get_if<OwnFactor>(&factor);
  return mine != nullptr ? mine->is_term : terms.has(std::get<Factor>(factor));
}

Result<void> Model::choose_terms(std::string_view list) {
  for (OwnFactor& factor : own) factor.is_term = false;
  const auto choose_own = [this](std::string_view name) {
    const auto found = std::ranges::find(own, name, &OwnFactor::name);
    if (found != own.end()) found->is_term = true;
    return found != own.end();
  };
  std::vector<std::string> standard;
  // Spaces part terms too, but not within a name.
  for (const std::string_view piece : split(list, ",")) {
    if (choose_own(piece)) continue;
    for (const std::string_view word : split(piece, " ")) {
      if (!choose_own(word)) standard.emplace_back(word);
    }
  }
  EXPLORER_TRY(terms, parse_factors(join(standard, ",")));
  return {};
}

}  // namespace explorer::holdem
