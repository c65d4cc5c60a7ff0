#include "core/holdem/study/basis_words.hpp"

#include <map>

#include "core/common/numbers.hpp"
#include "core/common/text.hpp"

namespace explorer::holdem {
namespace {

using Phrases = std::map<std::string_view, Message>;

Phrases of_whole_lines() {
  return {{"source=solver", Message("basis-solved", "figures solved here")},
          {"source=equity", Message("basis-equity", "equities alone")},
          {"player=oop", Message("basis-oop", "OOP's figures")},
          {"player=ip", Message("basis-ip", "IP's figures")},
          {"pot=default line", Message("basis-default-pot", "the default pot")},
          {"turn-moves=", Message("basis-first-move", "the turn's first move")},
          {"flop-play=oop-bets", Message("basis-oop-bets", "OOP's forced flop bet")},
          {"flop-play=ip-bets", Message("basis-ip-bets", "IP's forced flop bet")},
          {"flop-play=checked", Message("basis-checked", "a flop that is checked through")},
          {"flop-play=other-line", Message("basis-other-line", "another forced line")},
          {"flop-play=free", Message("basis-free", "a freely solved flop")},
          {"rake=0", Message("basis-no-rake", "no rake")},
          {"rake-cap=", Message("basis-no-cap", "no cap on the rake")},
          {"flop-bet=rule", Message("basis-bet-rule", "a flop bet of 25% or 35% by texture")},
          {"flop-bet=rule-without-wheel",
           Message("basis-bet-rule-no-wheel",
                   "a flop bet of 25% or 35% by texture, without the wheel")}};
}

Phrases of_names() {
  return {{"source", Message("basis-source", "a report from %1")},
          {"pot", Message("basis-pot", "a pot of %1")},
          {"bets", Message("basis-bets", "the bet sizes %1")},
          {"flop-moves", Message("basis-flop-moves", "the flop moves %1")},
          {"turn-moves", Message("basis-turn-moves", "the turn moves %1")},
          {"oop", Message("basis-oop-range", "the OOP range %1")},
          {"ip", Message("basis-ip-range", "the IP range %1")},
          {"stack", Message("basis-stack", "a stack of %1")},
          {"flop-bet", Message("basis-flop-bet", "a flop bet of %1%")},
          {"flop-line", Message("basis-flop-line", "the forced line %1")},
          {"follow", Message("basis-follow", "the followed line %1")},
          {"oop-flop-bets", Message("basis-oop-flop", "the OOP flop bets %1")},
          {"ip-flop-bets", Message("basis-ip-flop", "the IP flop bets %1")},
          {"rake", Message("basis-rake", "a rake of %1%")},
          {"rake-cap", Message("basis-rake-cap", "a rake cap of %1")},
          {"oop-turn-bets", Message("basis-oop-turn", "the OOP turn bets %1")},
          {"ip-turn-bets", Message("basis-ip-turn", "the IP turn bets %1")},
          {"oop-river-bets", Message("basis-oop-river", "the OOP river bets %1")},
          {"ip-river-bets", Message("basis-ip-river", "the IP river bets %1")},
          {"raises", Message("basis-raises", "the raises %1")},
          {"accuracy", Message("basis-accuracy", "an accuracy of %1%")}};
}

std::string shown_value(std::string_view value) {
  const auto number = read_decimal(value);
  return number ? format_number(*number) : quote(value);
}

Message in_words(std::string_view line) {
  if (Phrases whole = of_whole_lines(); whole.contains(line)) return whole[line];
  const std::size_t sign = line.find('=');
  const std::string_view name = line.substr(0, sign);
  Phrases phrases = of_names();
  if (sign == std::string_view::npos || !phrases.contains(name))
    return Message::verbatim(quote(line));
  std::string_view value = line.substr(sign + 1);
  if (value.ends_with(kBeforeFlopBet)) {
    value.remove_suffix(kBeforeFlopBet.size());
    return Message("basis-pot-before-bet", "a pot of %1 before the flop bet")
        .with(shown_value(value));
  }
  return std::move(phrases[name]).with(shown_value(value));
}

}  // namespace

Message describe_basis_line(std::string_view line) { return in_words(line).spelled(quote(line)); }

}  // namespace explorer::holdem
