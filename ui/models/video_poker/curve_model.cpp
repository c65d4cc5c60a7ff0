#include "ui/models/video_poker/curve_model.hpp"

#include <set>

#include "core/common/try.hpp"
#include "core/video_poker/risk/meter.hpp"
#include "core/video_poker/risk/waiting.hpp"

namespace explorer::ui {
namespace {

using namespace video_poker;

Play without_meter(const Play& play) { return {play.analysis.with_royal(0)}; }

Result<std::shared_ptr<const CurveModel::Reasons>> find_reasons(const Play& play,
                                                                std::stop_token stop) {
  constexpr std::size_t kLabelled = 6;
  constexpr double kFarthestChase = 25;  // Times the meter's start.
  const double start = usual_meter_start(play.game());
  const Switches switches(play.analysis, stop);
  if (stop.stop_requested()) return cancelled();
  const Changes changes(switches);
  return std::make_shared<const CurveModel::Reasons>(CurveModel::Reasons{
      Reasons(switches), changes,
      changes.landmarks(play.curve(), start, kFarthestChase * start, kLabelled)});
}

// Spaces part them, and so do commas that do not mark thousands.
Result<std::vector<double>> parse_own_values(const std::string& text) {
  constexpr std::size_t kMostValues = 100;
  constexpr Limits kLimits{0, kMostStrategyRoyal};
  const std::string narrow = fold_width(text);
  std::vector<double> values;
  for (std::string_view word : split(narrow, " ;")) {
    if (word.ends_with(',')) word.remove_suffix(1);
    const Result<double> one = parse_number(word, kLimits);
    EXPLORER_TRY(const std::vector<double> more,
                 one ? std::vector{*one} : parse_numbers(word, kLimits));
    values.insert(values.end(), more.begin(), more.end());
    if (values.size() > kMostValues)
      return fail(
          Message("too-many-rows", "The table takes up to %1 rows of your own.").with(kMostValues));
  }
  return values;
}

}  // namespace

std::vector<double> CurveModel::Listed::values() const {
  std::set<double> all(own_values.begin(), own_values.end());
  for (const double value : usual_strategy_values()) all.insert(value);
  all.insert({play.royal(), play.strategy_royal});
  return {all.begin(), all.end()};
}

CurveModel::CurveModel(TabModel& tab)
    : chart(tab.inputs(), "curve-chart",
            {{"frequency", Chart::by_frequency},
             {"strategy-value", Chart::by_strategy_value},
             {"wheel", Chart::by_wheel}}),
      whole(tab.inputs(), "whole-curve"),
      listing(tab.inputs(), "curve-listing",
              {{"strategies", Listing::strategies}, {"overtakes", Listing::overtakes}},
              Keeping::not_kept),
      most_cost(tab.inputs(), "most-cost", {0, 1e6}, 2),
      royal_goal(tab.inputs(), "royal-goal", {1, 1e12}, 32000),
      stretch_from(tab.inputs(), "stretch-from", {0, kMostStrategyRoyal}, 4500),
      stretch_to(tab.inputs(), "stretch-to", {0, kMostStrategyRoyal}, 60000),
      own_values(tab.inputs(), "own-values", parse_own_values),
      wheel(
          tab,
          [](const std::pair<Play, double>& asked, const auto& run) {
            return sweep_wheel(asked.first.analysis, asked.first.strategy_royal, asked.second,
                               run.stop);
          },
          Start::when_watched),
      reasons_(
          tab, [](const Play& play, const auto& run) { return find_reasons(play, run.stop); },
          Start::after_a_frame) {}

void CurveModel::follow(Snapshot<Play>& play, const NumberInput& cash_back) {
  if (reasons_.needs({}, {&play})) reasons_.want(without_meter(*play.value()));
  stretch_to.object(
      stretch_from.value() < stretch_to.value()
          ? std::nullopt
          : std::optional(Message("empty-stretch", "The stretch must end above its start.")));
  const bool is_ready = listing.value() == Listing::overtakes
                            ? listed.needs({&stretch_from, &stretch_to}, {&reasons_})
                            : listed.needs({&own_values}, {&play});
  if (is_ready)
    listed.set({*play.value(), stretch_from.value(), stretch_to.value(), reasons_for(*play.value()),
                own_values.value()});
  if (!play.value() || chart_of(*play.value()) != Chart::by_wheel) {
    charted.needs({}, {&play});
    return;
  }
  if (wheel.needs({&cash_back}, {&play})) {
    const Play& now = *play.value();
    wheel.want({now.is_best() ? Play{now.analysis, usual_chase(now.analysis)} : now,
                cash_back.value() / 100});
  }
  charted.needs({}, {&wheel});
}

CurveModel::Chart CurveModel::chart_of(const Play& play) const {
  return chart.value() == Chart::by_wheel && !play.game().has_wheel() ? Chart::by_frequency
                                                                      : chart.value();
}

std::shared_ptr<const CurveModel::Reasons> CurveModel::reasons_for(const Play& play) const {
  const auto& answer = reasons_.answer();
  return answer && answer->request == without_meter(play) ? answer->value : nullptr;
}

const Step* CurveModel::within_cost(const Play& play) const {
  return most_cost.problem()
             ? nullptr
             : &play.curve().most_royals_within(most_cost.value() / 100, play.royal());
}

const Step* CurveModel::reaching_goal(const Play& play) const {
  return royal_goal.problem() ? nullptr
                              : play.curve().cheapest_reaching(royal_goal.value(), play.royal());
}

}  // namespace explorer::ui
