#pragma once

#include "core/video_poker/advice/changes.hpp"
#include "core/video_poker/advice/reasons.hpp"
#include "core/video_poker/machine/wheel.hpp"
#include "ui/models/task.hpp"
#include "ui/models/video_poker/play.hpp"

namespace explorer::ui {

// The curve's own inputs, and the questions that can be asked of it.
class CurveModel {
 public:
  enum class Chart : std::uint8_t { by_frequency, by_strategy_value, by_wheel };
  enum class Listing : std::uint8_t { strategies, overtakes };

  struct Reasons {
    video_poker::Reasons all;
    video_poker::Changes changes;
    std::vector<video_poker::Change> landmarks;
  };
  // What the table under the chart is of. Only the overtakes wait for the reasons.
  struct Listed {
    Play play;
    double low = 0;
    double high = 0;
    std::shared_ptr<const Reasons> reasons;
    std::vector<double> own_values;

    // The usual strategy values, with the progressive, the chosen one and the user's among them.
    std::vector<double> values() const;
    std::vector<video_poker::Overtake> overtakes() const {
      return reasons ? reasons->all.between(low, high, play.royal())
                     : std::vector<video_poker::Overtake>();
    }
  };

  explicit CurveModel(TabModel& tab);
  void follow(Snapshot<Play>& play, const NumberInput& cash_back);

  // A game with no wheel has the first chart in place of that one.
  Chart chart_of(const Play& play) const;

  // None until they are of the curve that is shown.
  std::shared_ptr<const Reasons> reasons_for(const Play& play) const;

  // The strategies that meet the two goals. None if the field is bad, or no strategy does.
  const video_poker::Step* within_cost(const Play& play) const;
  const video_poker::Step* reaching_goal(const Play& play) const;

  ChoiceInput<Chart> chart;
  Flag whole;
  ChoiceInput<Listing> listing;
  NumberInput most_cost;  // In points.
  NumberInput royal_goal;
  NumberInput stretch_from;
  NumberInput stretch_to;
  Typed<std::vector<double>> own_values;
  Snapshot<Listed> listed;
  // Its request is a play that chases the royal, and the cash back.
  Task<std::pair<Play, double>, video_poker::WheelSweep> wheel;
  Work charted;  // Stands as the result that the chart shows does.

 private:
  // The reasons do not depend on the meter, so the request has none.
  Task<Play, std::shared_ptr<const Reasons>> reasons_;
};

}  // namespace explorer::ui
