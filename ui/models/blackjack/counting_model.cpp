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
      penetration(tab.inputs(), "penetration", parse_penetration,
                  typed_number(Penetration().amount) + '%'),
      ramp(tab.inputs(), "ramp", parse_ramp, qt_text(to_string(Ramp::usual()))),
      sit_out_below(tab.inputs(), "sit-out-below", {1 - kMostCount, kMostCount, true}),
      removal(
          tab,
          [](const Setup& table, const auto& run) {
            return removal_effects(table.rules, table.shoe, run.stop);
          },
          Start::when_watched),
      counts(
          tab,
          [](const CountedTable& table, const auto& run) { return count_table(table, run.stop); },
          Start::when_watched),
      tab_(tab) {}

void CountingModel::follow(const TableInputs& table, Work& analysis) {
  if (removal.needs({}, {&analysis})) removal.want(table.setup());

  const Setup decks = table.counted_setup();
  const Result<CountedTable> counted = counted_table(decks, tags(), penetration.value());
  // A table that cannot be played at all is no fault of the penetration.
  const bool is_playable = !decks.shoe.infinite && validate(decks.rules, decks.shoe);
  penetration.object_unless(is_playable ? without_value(counted) : Result<void>());
  std::vector<const TextInput*> typed{&penetration};
  if (!system.value()) typed.push_back(&own_tags);
  if (counts.needs(typed, {&analysis})) counts.want(counted.value_or(CountedTable{decks, tags()}));

  if (!ranking.needs(ramp_inputs(), {&counts})) return;
  const std::shared_ptr<const CountTable> found(counts.answer(), counts.current());
  if (!ranking.value() || ranking.value()->counts != found ||
      ranking.value()->ramp != played_ramp())
    ranking.set({found, played_ramp(), ranked_indices(*found, played_ramp())});
}

void CountingModel::count_by(const Tags& wanted) {
  const bool is_known = std::ranges::count(count_systems(), wanted, &CountSystem::tags) > 0;
  if (!is_known) own_tags.type(qt_text(to_string(wanted)));
  system.set(is_known ? std::optional(wanted) : std::nullopt);
}

std::optional<int> CountingModel::sit_out() const {
  if (!sit_out_below.value()) return std::nullopt;
  return static_cast<int>(*sit_out_below.value());
}

Ramp CountingModel::played_ramp() const { return ramp.value().sitting_out_below(sit_out()); }

void CountingModel::set_bet(int count, double bet, CountRange shown) {
  const Ramp changed = ramp.value().with_bet(count, bet, shown);
  if (changed.top_bet() == 0 || bet == played_ramp().bet(count)) return;
  if (count < sit_out())
    sit_out_below.type(count > shown.lowest ? QString::number(count) : QString());
  ramp.type(qt_text(to_string(changed)));
}

void CountingModel::set_count(int count) {
  count_ = count;
  tab_.update();
}

const CountPoint* CountingModel::point() const {
  if (!counts.answer() || counts.answer()->value.points.empty()) return nullptr;
  return &*std::ranges::min_element(
      counts.answer()->value.points, {},
      [this](const CountPoint& each) { return std::abs(each.count - count_); });
}

}  // namespace explorer::ui
