#include "ui/blackjack/count_words.hpp"

#include "ui/blackjack/words.hpp"

namespace explorer::ui {

using namespace blackjack;

QString CountWords::system(const std::optional<Tags>& tags) {
  const std::map<std::string, QString> names = {
      {"hi-lo", "Hi-Lo"}, {"ko", "KO"}, {"hi-opt-2", "Hi-Opt II"}, {"zen", "Zen"}};
  const auto known = std::ranges::find(count_systems(), tags, &CountSystem::tags);
  return known == count_systems().end() ? tr("Your own") : names.at(known->id);
}

QString CountWords::kind(const Tags& tags) {
  return Counter(tags).is_balanced() ? tr("True count") : tr("Running count");
}

QString CountWords::counting(const CountedTable& table) {
  const QString name =
      table.first_count() == 0 && Counter(table.tags).is_balanced()
          ? system(table.tags)
          : tr("%1 from %2").arg(system(table.tags), short_number(table.first_count()));
  return tr("%1, %2 dealt")
      .arg(name, percent(1.0 * table.penetration / table.setup.shoe.size(), 0));
}

QString CountWords::table(const CountedTable& table) {
  return counting(table) + " (" + qt_text(to_string(table.tags)) + ") · " +
         BlackjackWords::table(table.setup);
}

QString CountWords::indices(const Strategy& card) {
  const int number = card.index_count();
  return number == 0   ? tr("no indices")
         : number == 1 ? tr("one index")
                       : tr("%1 indices").arg(number);
}

QString CountWords::ramp(const Ramp& ramp) { return tr("ramp %1").arg(qt_text(to_string(ramp))); }

QString CountWords::cell(CardCell cell) {
  return tr("%1 v %2").arg(BlackjackWords::row(cell.row), qt_text(to_string(cell.upcard)));
}

QString CountWords::letters(Play play) {
  return play.otherwise == Play::Otherwise::by_total ? tr("No split") : qt_text(to_string(play));
}

QString CountWords::play(Play play) {
  const std::optional<Action> last = play.action({.split = true});
  if (!last) return tr("Play by the total");
  const Action first = *play.action({true, true, true, true});
  return first == *last
             ? BlackjackWords::action(first)
             : tr("%1 if allowed, or else %2")
                   .arg(BlackjackWords::action(first), BlackjackWords::action(*last).toLower());
}

QString CountWords::count(double count) {
  return count > 0 ? '+' + short_number(count) : short_number(count).replace('-', "−");
}

QString CountWords::money(double amount) { return short_number(std::round(100 * amount) / 100); }

QString CountWords::estimate(Estimate estimate, const QString& suffix) {
  constexpr int kMostDecimals = 3;
  if (estimate.error == 0) return short_number(estimate.value) + suffix;
  // An error that starts with 1 or 2 gets a second digit.
  const int decimals =
      std::clamp(static_cast<int>(std::ceil(-std::log10(estimate.error / 3))), 0, kMostDecimals);
  return fixed(estimate.value, decimals) + suffix + " ± " + fixed(estimate.error, decimals);
}

}  // namespace explorer::ui
