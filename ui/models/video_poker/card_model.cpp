#include "ui/models/video_poker/card_model.hpp"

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

Result<StrategyCard> play_request(const PokerCardModel::Request& request, std::stop_token stop) {
  const auto& [play, best, own] = request;
  EXPLORER_TRY(const CardPlan plan,
               own.isEmpty() ? best : read_plan(own.toStdString(), play.game()));
  return play_card(play.analysis, play.strategy_royal, plan, stop);
}

}  // namespace

PokerCardModel::PokerCardModel(TabModel& tab)
    : length(tab.inputs(), "card-lines", length_options()),
      own(tab.inputs(), "own-card"),
      lengths(
          tab,
          [](const Play& play, const auto& run) {
            return card_lengths(play.analysis, play.strategy_royal, run.stop);
          },
          Start::when_watched),
      played(
          tab,
          [](const Request& request, const auto& run) { return play_request(request, run.stop); },
          Start::when_watched) {
  constexpr int kLinesToLearn = 20;
  length.show(kLinesToLearn);
  length.on_edit([this] { own.show({}); });
}

void PokerCardModel::follow(Snapshot<Play>& play) {
  if (lengths.needs({}, {&play})) lengths.want(*play.value());
  if (!own.value().isEmpty()) {
    if (played.needs({}, {&play})) played.want({*play.value(), {}, own.value()});
  } else if (played.needs({}, {&lengths})) {
    played.want({*play.value(), within(*lengths.current(), length.value()).plan});
  }
}

// The newest, which may be ahead of the one that is shown.
std::optional<CardPlan> PokerCardModel::plan() const {
  if (!played.answer()) return std::nullopt;
  if (own.value().isEmpty()) return played.answer()->value.plan;
  const Result<CardPlan> read =
      read_plan(own.value().toStdString(), played.answer()->request.play.game());
  return read ? std::optional(*read) : std::nullopt;
}

void PokerCardModel::adopt(const CardPlan& edited) {
  own.set(qt_text(write_plan(edited, played.answer()->request.play.game())));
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
  edited.sections[place.wilds].erase(edited.sections[place.wilds].begin() + place.line);
  adopt(edited);
}

}  // namespace explorer::ui
