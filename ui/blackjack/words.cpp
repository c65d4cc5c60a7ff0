#include "ui/blackjack/words.hpp"

namespace explorer::ui {

using namespace blackjack;

QString BlackjackWords::action(Action action) {
  return EnumArray<Action, QString, kActions.size()>{
      {tr("Stand"), tr("Hit"), tr("Double"), tr("Split"), tr("Surrender")}}[action];
}

QString BlackjackWords::short_action(Action action) {
  return action == Action::surrender ? tr("Surr.") : BlackjackWords::action(action);
}

// Strategy cards use these letters in Japan too.
QString BlackjackWords::letter(Action action) {
  return EnumArray<Action, QString, kActions.size()>{{"S", "H", "D", "P", "R"}}[action];
}

QString BlackjackWords::row(Row row) {
  switch (row.kind) {
    case Row::Kind::hard:
      return tr("Hard %1").arg(row.number);
    case Row::Kind::soft:
      return tr("Soft %1").arg(row.number);
    case Row::Kind::pair:
      return tr("Pair %1").arg(qt_text(to_string(row.pair())));
    default:
      return tr("Blackjack");
  }
}

QString BlackjackWords::short_row(Row row) {
  if (row.kind == Row::Kind::blackjack) return tr("BJ");
  return row.kind == Row::Kind::pair ? qt_text(to_string(row.pair())) : QString::number(row.number);
}

QString BlackjackWords::deal(const HandInPlay& hand) {
  const QString cards =
      hand.typed ? row(hand.row) + " (" + qt_text(to_string(*hand.typed)) + ')' : row(hand.row);
  const Rules& rules = hand.table.rules;
  const QString words = row_of(hand.cards(), rules) != hand.row ? tr("%1 against %2, if not split")
                        : rules.doubling == Doubling::none ? tr("%1 against %2, with no doubling")
                                                           : tr("%1 against %2");
  return words.arg(cards, qt_text(to_string(hand.upcard)));
}

QString BlackjackWords::preset(const std::string& id) {
  const std::map<std::string, QString> names = {
      {"classic", tr("Classic")},   {"vegas-strip", tr("Las Vegas Strip")},
      {"downtown", tr("Downtown")}, {"atlantic-city", tr("Atlantic City")},
      {"european", tr("European")}, {"single-deck-6-5", tr("6:5 single deck")}};
  return names.contains(id) ? names.at(id) : qt_text(id);
}

QString BlackjackWords::main_rules(const Setup& setup) {
  const Rules& rules = setup.rules;
  const auto named = [&](Setting each) { return value(each, setting_value(setup, each)); };
  const std::string decks = setting_value(setup, Setting::decks);
  QStringList parts{setup.shoe.infinite               ? tr("Infinite deck")
                    : decks.empty()                   ? tr("%1 cards").arg(setup.shoe.size())
                    : setup.shoe == Shoe::of_decks(1) ? tr("One deck")
                                                      : tr("%1 decks").arg(qt_text(decks)),
                    rules.soft17 == Soft17::stand ? "S17" : "H17",
                    rules.doubling == Doubling::any ? tr("double any two")
                    : rules.doubling == Doubling::none
                        ? tr("no doubling")
                        : tr("double on %1").arg(named(Setting::doubling))};
  if (rules.surrender != Surrender::none)
    parts << (rules.surrender == Surrender::late ? tr("late surrender") : tr("early surrender"));
  parts << tr("blackjack pays %1").arg(named(Setting::blackjack_pays));
  return parts.join(tr(", "));
}

QString BlackjackWords::more_rules(const Rules& rules) {
  QStringList parts{rules.split_hands == 1 ? tr("No splitting")
                                           : tr("Split to %1").arg(rules.split_hands)};
  if (rules.split_hands > 1) {
    if (rules.double_after_split) parts << tr("double after split");
    if (rules.resplit_aces) parts << tr("resplit aces");
    if (rules.hit_split_aces) parts << tr("hit split aces");
    if (rules.split_strategy != SplitStrategy::cdz) parts << tr("splits played with care");
  }
  parts << (rules.hole == Hole::peek   ? tr("dealer peeks")
            : rules.hole == Hole::none ? tr("no hole card")
                                       : tr("no hole card, original bets only"));
  if (rules.charlie > 0) parts << tr("%1-card Charlie").arg(rules.charlie);
  return parts.join(tr(", "));
}

QString BlackjackWords::table(const Setup& setup) {
  const bool is_part_dealt = setting_value(setup, Setting::decks).empty();
  return main_rules(setup) + " · " + more_rules(setup.rules) +
         (is_part_dealt
              ? " · " + tr("Cards left, ace first: %1").arg(qt_text(to_string(setup.shoe)))
              : QString());
}

BlackjackWords::Term BlackjackWords::setting(Setting setting) {
  switch (setting) {
    case Setting::decks:
      return {tr("Decks"), tr("In an infinite deck no card dealt changes the chances.")};
    case Setting::soft17:
      return {tr("Dealer on soft 17"), tr("A soft hand counts an ace as 11.")};
    case Setting::doubling:
      return {tr("Double on"),
              tr("Double the bet and take exactly one card. 9-11 and 10-11 are hard totals.")};
    case Setting::das:
      return {tr("Double after split"), tr("Split aces never double.")};
    case Setting::split_hands:
      return {tr("Split up to"),
              tr("A pair is split again whenever this allows. Any two tens are a pair.")};
    case Setting::resplit_aces:
      return {tr("Resplit aces"), tr("Without this, aces are split only once.")};
    case Setting::hit_split_aces:
      return {tr("Hit split aces"), tr("Without this, each split ace gets one card.")};
    case Setting::surrender:
      return {tr("Surrender"), tr("Give up half the bet: late is after the dealer checks for "
                                  "blackjack, early is before.")};
    case Setting::hole:
      return {tr("Hole card"), tr("With a peek the dealer checks for blackjack first. With no hole "
                                  "card, a dealer blackjack takes doubled and split bets too, "
                                  "unless the rule is OBO: original bets only.")};
    case Setting::charlie:
      return {tr("Charlie"), tr("A hand that reaches this many cards without busting wins at once, "
                                "unless the dealer has blackjack.")};
    case Setting::blackjack_pays:
      return {tr("Blackjack pays"), tr("Any odds or number, such as 6:5 or 1.2.")};
    default:
      return {tr("Split strategy"),
              tr("How split hands are played. As unsplit (CDZ): as the same cards would play with "
                 "no split. Adjusted (CDP1): best with one more pair card gone. Exact (CDP): best "
                 "for each number of pair cards gone.")};
  }
}

QString BlackjackWords::value(Setting setting, const std::string& value) {
  if (setting == Setting::split_hands)
    return value == "1" ? tr("No split") : tr("%1 hands").arg(qt_text(value));
  if (setting == Setting::charlie && value != "none") return tr("%1 cards").arg(qt_text(value));
  const std::map<std::string, QString> odds = {
      {"1.5", "3:2"}, {"1.2", "6:5"}, {"1", "1:1"}, {"2", "2:1"}};
  if (setting == Setting::blackjack_pays && odds.contains(value)) return odds.at(value);
  const std::map<std::string, QString> words = {
      {"inf", tr("Infinite")}, {"stand", tr("Stands")},     {"hit", tr("Hits")},
      {"any", tr("Any two")},  {"none", tr("None")},        {"yes", tr("Yes")},
      {"no", tr("No")},        {"late", tr("Late")},        {"early", tr("Early")},
      {"peek", tr("Peek")},    {"cdz", tr("As unsplit")},   {"cdp1", tr("Adjusted")},
      {"cdp", tr("Exact")},    {"obo", tr("Original bets")}};
  return words.contains(value) ? words.at(value) : qt_text(value);
}

}  // namespace explorer::ui
