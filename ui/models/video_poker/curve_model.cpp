#include "ui/models/video_poker/curve_model.hpp"

#include "core/video_poker/advice/main_reasons.hpp"
#include "core/video_poker/risk/waiting.hpp"

namespace explorer::ui {
namespace {

using namespace video_poker;

Play without_meter(const Play& play) { return {play.analysis.with_royal(0)}; }

std::shared_ptr<const CurveModel::Reasons> find_reasons(const Play& play) {
  constexpr std::size_t kLabelled = 5;
  Reasons all(play.analysis);
  const auto main = main_reasons(all, usual_strategy_values());
  return std::make_shared<const CurveModel::Reasons>(
      CurveModel::Reasons{std::move(all), main, biggest_reasons(main, kLabelled)});
}

}  // namespace

CurveModel::CurveModel(TabModel& tab)
    : chart(tab.inputs(), "curve-chart",
            {{"frequency", Chart::by_frequency}, {"strategy-value", Chart::by_strategy_value}}),
      whole(tab.inputs(), "whole-curve"),
      listing(tab.inputs(), "curve-listing",
              {{"strategies", Listing::strategies}, {"overtakes", Listing::overtakes}},
              Keeping::not_kept),
      most_cost(tab.inputs(), "most-cost", {0, 1e6}, 2),
      royal_goal(tab.inputs(), "royal-goal", {1, 1e12}, 32000),
      stretch_from(tab.inputs(), "stretch-from", {0, kMostStrategyRoyal}, 4500),
      stretch_to(tab.inputs(), "stretch-to", {0, kMostStrategyRoyal}, 60000),
      reasons_(tab, [](const Play& play, const auto&) { return find_reasons(play); }) {}

void CurveModel::follow(Snapshot<Play>& play) {
  if (reasons_.needs({}, {&play})) reasons_.want(without_meter(*play.value()));
  stretch_to.object(
      stretch_from.value() < stretch_to.value()
          ? std::nullopt
          : std::optional(Message("empty-stretch", "The stretch must end above its start.")));
  const bool is_ready = listing.value() == Listing::overtakes
                            ? listed.needs({&stretch_from, &stretch_to}, {&reasons_})
                            : listed.needs({}, {&play});
  if (is_ready)
    listed.set(
        {*play.value(), stretch_from.value(), stretch_to.value(), reasons_for(*play.value())});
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
