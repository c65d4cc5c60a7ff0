#include "ui/models/blackjack/card_model.hpp"

#include "core/blackjack/strategy/strategy_file.hpp"

namespace explorer::ui {
namespace {

using namespace blackjack;

std::string stored_text(const QVariant& stored) { return stored.toString().toStdString(); }

Result<std::optional<Strategy>> read_own_indices(const QVariant& stored) {
  if (stored_text(stored).empty()) return std::nullopt;
  return parse_strategy(stored_text(stored));
}

}  // namespace

int CardModel::Card::changed_cells() const {
  return static_cast<int>(std::ranges::count_if(all_cells(strategy), [this](const auto& own) {
    return own.second != basic.play(own.first);
  }));
}

CardModel::CardModel(TabModel& tab, CountingModel& counting)
    : indices(tab.inputs(), "indices", {0, kMostIndices, true}, kUsualIndices),
      chosen_for(
          tab.inputs(), "indices-ramp", Ramp::usual(),
          [](const QVariant& stored) { return parse_ramp(stored_text(stored)); },
          [](const Ramp& ramp) { return qt_text(to_string(ramp)); }),
      own_cells(
          tab.inputs(), "own-cells", {},
          [](const QVariant& stored) { return parse_own_cells(stored_text(stored)); },
          [](const OwnCells& cells) { return qt_text(to_string(cells)); }),
      own_indices(tab.inputs(), "own-indices", {}, read_own_indices,
                  [](const std::optional<Strategy>& file) {
                    return file ? qt_text(write_strategy(*file)) : "";
                  }),
      value(
          tab,
          [](const Card& card, const auto& run) {
            return strategy_value(card.table, card.strategy, card.basic, run.stop);
          },
          Start::when_watched),
      counting_(counting) {
  indices.on_edit([this] {
    own_indices.show({});
    if (counting_.played_ramp().top_bet() > 0) chosen_for.show(counting_.played_ramp());
  });
}

void CardModel::follow(const TableInputs& table, Work& analysis, const Strategy* basic) {
  follow_counts();
  shows_counted_ = !table.setup().shoe.infinite && table.setup() == table.counted_setup();
  if (plain.needs({}, {&analysis}))
    plain.set({table.setup(), with_cells(*basic, own_cells.value()), *basic});
  Snapshot<Card>& source = shows_counted_ ? counted : plain;
  if (shown.needs({}, {&source})) shown.set(*source.value());
  if (value.needs({}, {&plain})) value.want(*plain.value());
}

void CardModel::follow_counts() {
  would_choose_others_ = false;
  if (!counted.needs({&indices}, {&counting_.counts})) return;
  const auto& [table, counts] = *counting_.counts.answer();
  const Strategy cells = with_cells(counts.basic, own_cells.value());
  const auto best_for = [&, &found = counts](const Ramp& ramp) {
    return with_best_indices(cells, found, ramp, static_cast<int>(indices.value()));
  };
  counted.set({table.setup,
               plays_own_indices() ? with_cells(*own_indices.value(), all_cells(cells))
                                   : best_for(chosen_for.value()),
               counts.basic});
  would_choose_others_ = !plays_own_indices() && !counting_.ranking.is_stale() &&
                         best_for(counting_.played_ramp()) != counted.value()->strategy;
}

bool CardModel::plays_own_indices() const {
  return own_indices.value() && own_indices.value()->suits(counting_.tags());
}

void CardModel::set_play(CardCell cell, Play play) {
  OwnCells cells = own_cells.value();
  cells[cell] = play;
  if (shown.value() && shown.value()->basic.play(cell) == play) cells.erase(cell);
  if (std::optional<Strategy> file = own_indices.value()) {
    file->remove_index_plays(cell);
    own_indices.set(file);
  }
  own_cells.set(cells);
}

void CardModel::open(const Strategy& strategy) {
  if (strategy.tags) counting_.count_by(*strategy.tags);
  own_cells.set(all_cells(strategy));
  own_indices.set(strategy);
}

void CardModel::reset() {
  own_cells.set({});
  own_indices.set({});
}

void CardModel::choose_indices(int number) {
  indices.type(QString::number(number));
  own_indices.set({});
  if (counting_.played_ramp().top_bet() > 0) chosen_for.set(counting_.played_ramp());
}

}  // namespace explorer::ui
