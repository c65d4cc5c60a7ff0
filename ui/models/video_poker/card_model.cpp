#include "ui/models/video_poker/card_model.hpp"

#include <QJsonDocument>

#include "core/common/try.hpp"

namespace explorer::ui {
namespace {

using namespace video_poker;

ChoiceInput<int>::Options length_options() {
  constexpr int kFewestLines = 5;
  ChoiceInput<int>::Options options;
  for (int lines = kFewestLines; lines <= kMostCardLines; ++lines)
    options.emplace_back(QString::number(lines), lines);
  return options;
}

Result<QJsonObject> read_own_cards(const QVariant& stored) {
  const QJsonDocument cards = QJsonDocument::fromJson(stored.toString().toUtf8());
  QJsonObject by_game = cards.object();
  const auto has_card = [&](const QString& id) { return by_game.value(id).isObject(); };
  if (cards.isObject() && std::ranges::all_of(by_game.keys(), has_card)) return by_game;
  return fail(Message("bad-own-cards", "This is not a JSON object with a card for each game."));
}

QVariant stored_own_cards(const QJsonObject& cards) {
  return QString::fromUtf8(QJsonDocument(cards).toJson(QJsonDocument::Compact));
}

Result<StrategyCard> play_request(const PokerCardModel::Request& request, std::stop_token stop) {
  const auto& [play, best, own] = request;
  EXPLORER_TRY(const CardPlan plan,
               own.isEmpty() ? best : read_plan(own.toStdString(), play.game()));
  return play_card(play.analysis, play.strategy_royal, plan, stop);
}

}  // namespace

PokerCardModel::PokerCardModel(TabModel& tab, const GameInputs& game)
    : length(tab.inputs(), "card-lines", length_options()),

      lengths(
          tab,
          [](const Play& play, const auto& run) {
            return card_lengths(play.analysis, play.strategy_royal, run.stop);
          },
          Start::when_watched),
      played(
          tab,
          [](const Request& request, const auto& run) { return play_request(request, run.stop); },
          Start::when_watched),
      game_(game),
      own_cards_(tab.inputs(), "own-cards", {}, read_own_cards, stored_own_cards) {
  constexpr int kLinesToLearn = 20;
  length.show(kLinesToLearn);
}

QString PokerCardModel::own() const {
  const QJsonValue plan = own_cards_.value()[qt_text(game_.value().id)];
  return plan.isObject()
             ? QString::fromUtf8(QJsonDocument(plan.toObject()).toJson(QJsonDocument::Compact))
             : QString();
}

void PokerCardModel::set_own(const QString& plan) {
  QJsonObject cards = own_cards_.value();
  cards.insert(qt_text(game_.value().id), plan.isEmpty()
                                              ? QJsonValue(QJsonValue::Undefined)
                                              : QJsonDocument::fromJson(plan.toUtf8()).object());
  own_cards_.set(cards);
}

void PokerCardModel::follow(Snapshot<Play>& play) {
  if (lengths.needs({}, {&play})) lengths.want(*play.value());
  if (!own().isEmpty()) {
    if (played.needs({}, {&play})) played.want({*play.value(), {}, own()});
  } else if (played.needs({}, {&lengths})) {
    played.want({*play.value(), within(*lengths.current(), length.value()).plan});
  }
}

// The newest, which may be ahead of the one that is shown.
std::optional<CardPlan> PokerCardModel::plan() const {
  if (!played.answer() || played.answer()->request.play.game().id != game_.value().id)
    return std::nullopt;
  if (own().isEmpty()) return played.answer()->value.plan;
  const Result<CardPlan> read =
      read_plan(own().toStdString(), played.answer()->request.play.game());
  return read ? std::optional(*read) : std::nullopt;
}

void PokerCardModel::adopt(const CardPlan& edited) {
  set_own(qt_text(write_plan(edited, played.answer()->request.play.game())));
}

int PokerCardModel::movable_lines(int wilds) const {
  const std::optional<CardPlan> now = plan();
  return now && wilds < std::ssize(now->sections) ? static_cast<int>(now->sections[wilds].size())
                                                  : 0;
}

void PokerCardModel::move_line(Place place, int steps) {
  const int to = place.line + steps;
  if (to < 0 || std::max(to, place.line) >= movable_lines(place.wilds)) return;
  CardPlan edited = *plan();
  std::swap(edited.sections[place.wilds][place.line], edited.sections[place.wilds][to]);
  adopt(edited);
}

void PokerCardModel::remove_line(Place place) {
  if (place.line >= movable_lines(place.wilds)) return;
  CardPlan edited = *plan();
  CardPlan::Section& lines = edited.sections[place.wilds];
  // A later line that reads just "one pair" must take the pairs that this one took.
  const StrategyCard* shown = played.current();
  for (int later = place.line + 1; shown != nullptr && later < std::ssize(lines); ++later) {
    if (lines[later].front().group != lines[place.line].front().group ||
        !shown->sections[place.wilds].lines[later].details.empty())
      continue;
    lines[later].insert(lines[later].begin(), lines[place.line].begin(), lines[place.line].end());
    break;
  }
  lines.erase(lines.begin() + place.line);
  adopt(edited);
}

}  // namespace explorer::ui
