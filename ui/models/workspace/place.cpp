#include "ui/models/workspace/place.hpp"

#include <QRegularExpression>
#include <algorithm>

#include "core/common/numbers.hpp"
#include "core/common/try.hpp"

namespace explorer::ui {
namespace {

// The tab, each tab's view, and then the panel in front in three places.
const std::vector<QStringList>& names_by_number() {
  static const std::vector<QStringList> names{
      {"blackjack", "video-poker", "turn"},
      {"blackjack.grid", "blackjack.counting"},
      {"video-poker.curve", "video-poker.curve", "video-poker.hand", "video-poker.outcomes",
       "video-poker.card", "video-poker.bankroll", "video-poker.bankroll"},
      {"turn.cards", "turn.factors", "turn.factors", "turn.strategy", "turn.ranges", "turn.cards",
       "turn.studies"},
      {"blackjack.rules", "blackjack.shoe"},
      {"", "turn.factor-rules"}};
  return names;
}

}  // namespace

Result<Place> read_place(const QStringList& stored) {
  static const QRegularExpression name("^[a-z][a-z.-]*$");
  if (std::ranges::all_of(stored, [](const QString& each) { return each.contains(name); }))
    return stored;
  EXPLORER_TRY(const auto numbers, parse_numbers(stored.join(',').toStdString(), {-1, 1000, true}));
  Place place{"video-poker.pays"};
  for (std::size_t at = 0; at < names_by_number().size(); ++at) {
    const QStringList& names = names_by_number()[at];
    place << names.value(at < numbers.size() ? static_cast<int>(numbers[at]) : 0, names.front());
  }
  place.removeAll("");
  return place;
}

}  // namespace explorer::ui
