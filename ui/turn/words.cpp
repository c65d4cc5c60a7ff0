#include "ui/turn/words.hpp"

#include "ui/common/format.hpp"

namespace explorer::ui {

using holdem::Factor;
using holdem::Measure;

Table::Column TurnWords::factor(Factor factor) {
  switch (factor) {
    case Factor::over:
      return {tr("over"), tr("Above the flop's top card.")};
    case Factor::top:
      return {tr("top"), tr("Pairs the top card.")};
    case Factor::top_mid:
      return {tr("top-mid"), tr("Between the top and middle cards.")};
    case Factor::mid:
      return {tr("mid"), tr("Pairs the middle card.")};
    case Factor::mid_bot:
      return {tr("mid-bot"), tr("Between the middle and bottom cards.")};
    case Factor::bot:
      return {tr("bot"), tr("Pairs the bottom card.")};
    case Factor::under:
      return {tr("under"), tr("Below the bottom card.")};
    case Factor::pair:
      return {tr("pair"), tr("Its rank is on the flop.")};
    case Factor::connect:
      return {tr("connect"), tr("No pair, and one rank from a flop card. The ace is high only.")};
    case Factor::straight:
      return {tr("straight"),
              tr("No pair, and in a run of five ranks that now holds three or more board ranks.")};
    case Factor::flush:
      return {tr("flush"), tr("Two or more flop cards share its suit.")};
    default:
      return {tr("rag"), tr("A card that changes little, by the rag rule on the left.")};
  }
}

TurnWords::Style TurnWords::measure(Measure measure) {
  switch (measure) {
    case Measure::equity:
      return {tr("Equity"),
              "%",
              tr("points"),
              tr("OOP's share of the pot if all hands were shown down. OOP is the player out of "
                 "position, who acts first."),
              100,
              2};
    case Measure::ev:
      return {tr("EV"),
              tr("chips"),
              tr("chips"),
              tr("What OOP wins from the turn on, counting the pot so far as already spent."),
              1,
              2};
    default:
      return {tr("Avg bet"), tr("% pot"),
              tr("% pot"),   tr("Each bet size times its frequency, added up. A check is 0."),
              100,           1};
  }
}

Table::Column TurnWords::delta_column(Measure measure) {
  const Style style = TurnWords::measure(measure);
  return {
      "Δ " + style.name + '\n' + style.delta_unit,
      style.meaning + '\n' + tr("Δ is the difference from the mean over this flop's turn cards.")};
}

Cell TurnWords::delta_cell(Measure measure, std::optional<double> delta) {
  const Style style = TurnWords::measure(measure);
  return signed_cell(delta, style.decimals, style.scale);
}

QString TurnWords::bet(double percent) {
  return tr("Bet %1%").arg(short_number(std::round(percent * 10) / 10));
}

}  // namespace explorer::ui
