#include "ui/turn/words.hpp"

#include <QFileInfo>
#include <cmath>

#include "ui/turn/move_words.hpp"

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

Table::Column TurnWords::any_factor(const AnyFactor& which) {
  const OwnFactor* own = std::get_if<OwnFactor>(&which);
  if (own == nullptr) return factor(std::get<Factor>(which));
  const QString name = qt_text(own->name);
  // A name may be what one of the twelve is called in this language.
  const bool is_taken =
      std::ranges::any_of(kFactors, [&](Factor each) { return factor(each).title == name; });
  return {is_taken ? tr("“%1”").arg(name) : name, qt_text(own->rule.text())};
}

QString TurnWords::rag_rule(const FactorRules& rules) {
  const auto listed = [](FactorSet factors) {
    QStringList titles;
    for (const Factor each : kFactors) {
      if (factors.has(each)) titles << factor(each).title;
    }
    return titles.join(tr(", "));
  };
  return tr("One of: %1. None of: %2.").arg(listed(rules.rag_positions), listed(rules.rag_unless));
}

QString TurnWords::texture_tip() {
  return tr(
      "A rule about the flop: flop-paired, flop-connected, flop-suits:2 and flop-high:AK, joined "
      "by not, and, or.");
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

TurnWords::Style TurnWords::figure(Figure figure) {
  Style style = measure(measure_of(figure));
  if (figure == Figure::range_equity) {
    style.name = tr("EQ vs range");
    style.meaning += ' ' + tr("It is exact, and against the opponent's whole range.");
  } else if (figure == Figure::equity) {
    style.name = tr("EQ vs callers");
    style.meaning +=
        ' ' + tr("It is against only the hands that get to the turn, in the solve or the report.");
  }
  return style;
}

TurnWords::Style TurnWords::figure(Figure which, const TurnFigures& figures) {
  Style style = figure(which);
  if (which != Figure::equity) return style;
  if (figures.source == TurnFigures::Source::report) style.name = tr("EQ in report");
  if (!figures.is_against_callers()) style.name = tr("EQ in this line");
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
             .arg(accuracy(place.accuracy), short_number(place.spot.pot),
                  short_number(place.spot.stack)) +
         rake_and_locks(place.spot);
}

QString TurnWords::rake(const Rake& rake) {
  if (!rake.is_taken()) return tr("no rake");
  return rake.cap ? tr("rake %1% up to %2").arg(short_number(rake.percent), short_number(*rake.cap))
                  : tr("rake %1%").arg(short_number(rake.percent));
}

QString TurnWords::raises(const Raises& raises) {
  QStringList sizes;
  for (const double multiple : raises.multiples) sizes << short_number(multiple) + 'x';
  if (raises.all_in) sizes << tr("all-in");
  return sizes.isEmpty() ? tr("No raises") : tr("Raises: %1").arg(sizes.join(tr(", ")));
}

QString TurnWords::rake_and_locks(const Spot& spot) {
  QStringList parts;
  if (spot.rake.is_taken()) parts << rake(spot.rake);
  if (!spot.locks.empty()) parts << tr("locks: %1").arg(spot.locks.size());
  return parts.isEmpty() ? QString() : " (" + parts.join(tr(", ")) + ')';
}

QString TurnWords::cost(const SolveCost& cost) {
  const double seconds = std::max(1.0, cost.seconds);
  return tr("%1 MB and about %2").arg(fixed(std::ceil(cost.megabytes), 0), duration(seconds));
}

QString TurnWords::duration(double seconds) {
  return seconds < 120    ? tr("%1 s").arg(fixed(seconds, 0))
         : seconds < 7200 ? tr("%1 min").arg(fixed(seconds / 60, 0))
                          : tr("%1 h").arg(fixed(seconds / 3600, 1));
}

QString TurnWords::situation(const TurnFigures& figures) {
  const QString pot = fixed(figures.turn_pot, 1);
  if (figures.source == TurnFigures::Source::report)
    return tr("From the report: pot %1 on the turn").arg(pot);
  if (figures.source == TurnFigures::Source::study && figures.line.empty())
    return tr("From the study, under its own settings");
  if (figures.line.empty()) return {};
  return tr("On the flop: %1. Pot %2").arg(MoveWords::flop_line(figures.line, figures.seats), pot);
}

QString TurnWords::solved(const TurnFigures& figures) {
  const SolvedLine& solved = *figures.solved;
  QString how =
      (figures.is_rough() ? tr("Rough: %1.") : tr("Solved %1.")).arg(accuracy(solved.accuracy));
  const QString often = percent(solved.solution.line_frequency, 0);
  if (solved.setup.spot.free_flop)
    return how + ' ' + tr("This line is played %1 of the time.").arg(often);
  if (figures.line.back().kind != Move::Kind::call) return how;
  return how + ' ' + tr("%1 calls %2.").arg(figures.name_of(figures.last_to_act()), often);
}

QString TurnWords::origin(const TurnFigures& figures) {
  switch (figures.source) {
    case TurnFigures::Source::solver:
      return solved(figures) + rake_and_locks(figures.solved->setup.spot);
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
          ? figures.name_of(figures.player)
          : tr("%1, but the bets are %2's")
                .arg(figures.name_of(figures.player), figures.name_of(figures.bettor)),
      (figures.solved ? MoveWords::flop_line(figures.line, figures.seats) + " · " : QString()) +
          tr("turn pot %1").arg(short_number(figures.turn_pot)),
      origin(figures)}
      .join(" · ");
}

QString TurnWords::bet(double percent) {
  return tr("Bet %1%").arg(short_number(std::round(percent * 10) / 10));
}

}  // namespace explorer::ui
