#include "ui/turn/words.hpp"

#include <QFileInfo>
#include <cmath>

namespace explorer::ui {

using namespace holdem;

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
      return {tr("Equity"), "%",
              tr("points"), tr("The player's share of the pot if all hands were shown down."),
              100,          2};
    case Measure::ev:
      return {
          tr("EV"),
          tr("chips"),
          tr("chips"),
          tr("What the player wins from the turn on, counting the pot so far as already spent."),
          1,
          2};
    default:
      return {tr("Avg bet"), tr("% pot"),
              tr("% pot"),   tr("Each bet size times its frequency, added up. A check is 0."),
              100,           1};
  }
}

TurnWords::Style TurnWords::figure(Figure figure, TurnFigures::Source source) {
  Style style = measure(measure_of(figure));
  if (figure == Figure::range_equity) {
    style.name = tr("EQ vs range");
    style.meaning += ' ' + tr("It is exact, and against the opponent's whole range.");
  } else if (figure == Figure::equity) {
    style.name = source == TurnFigures::Source::report ? tr("EQ in report") : tr("EQ vs callers");
    style.meaning +=
        ' ' + tr("It is against only the hands that get to the turn, in the solve or the report.");
  }
  return style;
}

Table::Column TurnWords::Style::delta_column() const {
  return {"Δ" + name + '\n' + delta_unit,
          meaning + '\n' + tr("Δ is the difference from the mean over this flop's turn cards."),
          "Δ" + name + " (" + delta_unit + ')'};
}

QString TurnWords::group(const std::variant<Rank, Suit>& cards) {
  if (const Suit* suit = std::get_if<Suit>(&cards))
    return EnumArray<Suit, QString, kSuitCount>{
        {tr("a club"), tr("a diamond"), tr("a heart"), tr("a spade")}}[*suit];
  return EnumArray<Rank, QString, kRankCount>{
      {tr("a two"), tr("a three"), tr("a four"), tr("a five"), tr("a six"), tr("a seven"),
       tr("an eight"), tr("a nine"), tr("a ten"), tr("a jack"), tr("a queen"), tr("a king"),
       tr("an ace")}}[std::get<Rank>(cards)];
}

QString TurnWords::accuracy(const Accuracy& accuracy) {
  const double percent = accuracy.exploitability_percent;
  return tr("within %1% of the pot").arg(fixed(percent, percent < 0.1 ? 3 : percent < 1 ? 2 : 1));
}

QString TurnWords::line(const StrategyWalk::Place& place) {
  return (place.is_rough ? tr("Rough: %1, from a pot of %2 and stacks of %3")
                         : tr("Solved %1, from a pot of %2 and stacks of %3"))
      .arg(accuracy(place.accuracy), short_number(place.spot.pot), short_number(place.spot.stack));
}

QString TurnWords::situation(const TurnFigures& figures) {
  const QString pot = fixed(figures.turn_pot, 1);
  if (figures.source == TurnFigures::Source::report)
    return tr("From the report: pot %1 on the turn").arg(pot);
  if (figures.source == TurnFigures::Source::study)
    return tr("From the study, under its own settings");
  return tr("OOP, who acts first, bets %1% on the flop and is called: pot %2")
      .arg(short_number(figures.flop_bet_percent), pot);
}

QString TurnWords::origin(const TurnFigures& figures) {
  switch (figures.source) {
    case TurnFigures::Source::solver:
      return (figures.is_rough() ? tr("Rough: %1. IP calls %2.") : tr("Solved %1. IP calls %2."))
          .arg(accuracy(figures.solved->accuracy),
               percent(figures.solved->solution.ip_call_frequency, 0));
    case TurnFigures::Source::report:
      return tr("From the report. EQ vs range is of this window's ranges.");
    case TurnFigures::Source::study:
      return (figures.measured ? tr("From the study %1. EQ vs range is of this window's ranges.")
                               : tr("From the study %1, with its own ranges."))
          .arg(figures.study.isEmpty() ? tr("(the example)") : QFileInfo(figures.study).fileName());
    default:
      return tr("Exact equities, before any solve.");
  }
}

QString TurnWords::subject(const TurnFigures& figures) {
  return QStringList{
      cards_text(figures.flop.cards()),
      figures.bettor == figures.player
          ? player(figures.player)
          : tr("%1, but the bets are %2's").arg(player(figures.player), player(figures.bettor)),
      tr("turn pot %1").arg(short_number(figures.turn_pot)), origin(figures)}
      .join(" · ");
}

QString TurnWords::study_model(const Model& model) {
  const FlopFilter& filter = model.filter;
  QStringList parts;
  if (filter.paired) parts << (*filter.paired ? tr("Paired") : tr("Unpaired"));
  if (filter.suits)
    parts << QStringList{tr("Monotone"), tr("Two-tone"), tr("Rainbow")}[*filter.suits - 1];
  if (filter.connected) parts << (*filter.connected ? tr("Connected") : tr("Disconnected"));
  if (filter.high_card) parts << tr("%1-high").arg(kRankLetters[index_of(*filter.high_card)]);
  if (parts.isEmpty()) parts << tr("All flops");
  parts << (model.terms == Model::kUsualTerms ? tr("the usual terms") : tr("your own terms"));
  return parts.join(tr(", "));
}

QString TurnWords::bet(double percent) {
  return tr("Bet %1%").arg(short_number(std::round(percent * 10) / 10));
}

}  // namespace explorer::ui
