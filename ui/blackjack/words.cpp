#include "ui/blackjack/words.hpp"

#include <map>

#include "ui/common/format.hpp"

namespace explorer::ui {

using blackjack::Setting;

QString BlackjackWords::action(blackjack::Action action) {
  return QStringList{tr("Stand"), tr("Hit"), tr("Double"), tr("Split"),
                     tr("Surrender")}[static_cast<int>(action)];
}

// Strategy cards use these letters in Japan too.
QString BlackjackWords::letter(blackjack::Action action) {
  return QString("SHDPR").at(static_cast<int>(action));
}

QString BlackjackWords::row(blackjack::Row row) {
  switch (row.kind) {
    case blackjack::Row::Kind::hard:
      return tr("Hard %1").arg(row.number);
    case blackjack::Row::Kind::soft:
      return tr("Soft %1").arg(row.number);
    case blackjack::Row::Kind::pair:
      return tr("Pair %1").arg(qt_text(to_string(row.pair())));
    default:
      return tr("Blackjack");
  }
}

QString BlackjackWords::preset(const std::string& id) {
  const std::map<std::string, QString> names = {
      {"classic", tr("Classic")},   {"vegas-strip", tr("Las Vegas Strip")},
      {"downtown", tr("Downtown")}, {"atlantic-city", tr("Atlantic City")},
      {"european", tr("European")}, {"single-deck-6-5", tr("6:5 single deck")}};
  return names.contains(id) ? names.at(id) : qt_text(id);
}

QString BlackjackWords::count_system(const std::string& id) {
  const std::map<std::string, QString> names = {
      {"hi-lo", "Hi-Lo"}, {"ko", "KO"}, {"hi-opt-2", "Hi-Opt II"}, {"zen", "Zen"}};
  return names.contains(id) ? names.at(id) : tr("Your own");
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
                                  "card, a dealer blackjack takes doubled and split bets too.")};
    case Setting::blackjack_pays:
      return {tr("Blackjack pays"), tr("Any odds or number, such as 6:5 or 1.2.")};
    default:
      return {
          tr("Split strategy"),
          tr("How split hands are played. CDZ: as the same cards would play unsplit. CDP1: best "
             "with one more pair card gone. CDP: best for each number of pair cards gone.")};
  }
}

QString BlackjackWords::value(Setting setting, const std::string& value) {
  if (setting == Setting::split_strategy) return qt_text(value).toUpper();
  if (setting == Setting::split_hands)
    return value == "1" ? tr("No split") : tr("%1 hands").arg(qt_text(value));
  const std::map<std::string, QString> odds = {
      {"1.5", "3:2"}, {"1.2", "6:5"}, {"1", "1:1"}, {"2", "2:1"}};
  if (setting == Setting::blackjack_pays && odds.contains(value)) return odds.at(value);
  const std::map<std::string, QString> words = {
      {"inf", tr("Infinite")}, {"stand", tr("Stands")}, {"hit", tr("Hits")}, {"any", tr("Any two")},
      {"none", tr("None")},    {"yes", tr("Yes")},      {"no", tr("No")},    {"late", tr("Late")},
      {"early", tr("Early")},  {"peek", tr("Peek")}};
  return words.contains(value) ? words.at(value) : qt_text(value);
}

}  // namespace explorer::ui
