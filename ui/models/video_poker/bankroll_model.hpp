#pragma once

#include "core/video_poker/risk/comparison.hpp"
#include "ui/models/task.hpp"
#include "ui/models/video_poker/play.hpp"

namespace explorer::ui {

// What a session risks, and how long a royal takes.
class BankrollModel {
 public:
  struct Trip {
    Play play;
    video_poker::Session session;

    bool operator==(const Trip&) const = default;
  };
  struct Risks {
    video_poker::RiskComparison both;
    video_poker::BankrollBins bins;
  };
  struct Wait {
    Play play;
    double hands_an_hour = 0;
    double hours = 0;

    std::optional<double> hours_a_royal() const;
    // Of no royal at all for 0, and else of at least this many.
    double chance(int royals, double hours_played) const;
  };
  // One cycle of the progressive.
  struct Meter {
    double start = 0;
    double mean = 0;
    double target = 0;
    std::optional<double> chance;  // That it gets there. None if it never grows.
  };

  explicit BankrollModel(TabModel& tab);
  void follow(Snapshot<Play>& play);

  NumberInput bankroll;
  NumberInput hands;
  NumberInput pace;
  NumberInput hours;
  OptionalNumberInput meter_start;
  OptionalNumberInput meter_mean;
  NumberInput meter_target;

  Task<Trip, Risks> risks;
  Snapshot<Wait> wait;
  Snapshot<Meter> meter;
};

}  // namespace explorer::ui
