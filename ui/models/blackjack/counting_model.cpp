#include "ui/models/blackjack/counting_model.hpp"

namespace explorer::ui {
namespace {

using namespace blackjack;

CountingModel::SystemChoice::Options system_options() {
  CountingModel::SystemChoice::Options options;
  for (const CountSystem& known : count_systems())
    options.emplace_back(qt_text(known.id), known.tags);
  options.emplace_back("own", std::nullopt);
  return options;
}

}  // namespace

CountingModel::CountingModel(TabModel& tab)
    : system(tab.inputs(), "count-system", system_options()),
      own_tags(tab.inputs(), "own-tags", parse_tags, "0, 1, 1, 2, 2, 2, 1, 0, -1, -2"),
      removal(
          tab,
          [](const Setup& table, const auto& run) {
            return removal_effects(table.rules, table.shoe, run.stop);
          },
          Start::when_watched),
      counts(
          tab,
          [](const Request& asked, const auto& run) {
            return count_table(asked.table.rules, asked.table.shoe, asked.tags, run.stop);
          },
          Start::when_watched),
      tab_(tab) {}

void CountingModel::follow(const TableInputs& table, Work& analysis) {
  if (removal.needs({}, {&analysis})) removal.want(table.setup());
  std::vector<const TextInput*> typed;
  if (!system.value()) typed.push_back(&own_tags);
  // A shoe that was typed in has no decks behind it but its own.
  const Setup decks = table.shuffled_setup().shoe.infinite ? table.setup() : table.shuffled_setup();
  if (counts.needs(typed, {&analysis}))
    counts.want({decks, system.value().value_or(own_tags.value())});
}

void CountingModel::set_true_count(int count) {
  true_count_ = count;
  tab_.update();
}

const CountPoint* CountingModel::point() const {
  if (!counts.answer()) return nullptr;
  const std::vector<CountPoint>& points = counts.answer()->value.points;
  const auto found = std::ranges::find(points, true_count_, &CountPoint::count);
  return found == points.end() ? nullptr : &*found;
}

}  // namespace explorer::ui
