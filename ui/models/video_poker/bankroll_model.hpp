#pragma once

#include "core/video_poker/risk/comparison.hpp"
#include "core/video_poker/risk/tournament.hpp"
#include "core/video_poker/risk/waiting.hpp"
#include "ui/models/video_poker/money_model.hpp"

namespace explorer::ui {

// What a trip risks, how long a royal takes, and the chance of a tournament's target.
class BankrollModel {
 public:
  enum class Chart : std::uint8_t { final_bankroll, waiting, tournament };

  struct Trip {
    Play play;
    video_poker::Stakes stakes;
    video_poker::Session session;

    bool operator==(const Trip&) const = default;
  };
  struct Risks {
    video_poker::RiskComparison both;
    video_poker::BankrollBins bins;
  };
  struct Wait {
    MoneyModel::Account account;
    std::vector<double> a_round;  // The chance of each number of royals.
    double hours = 0;

    video_poker::RoyalCounts counts(double hours_played) const {
      return {a_round, hours_played * account.pace.deals_an_hour};
    }
  };
  struct Contest {
    Play play;
    video_poker::Stakes stakes;
    video_poker::Tournament tournament;

    bool operator==(const Contest&) const = default;
  };
  // One cycle of the progressive.
  struct Meter {
    double start = 0;
    double mean = 0;
    double target = 0;
    std::optional<double> chance;  // That it gets there. None if it never grows.
  };

  explicit BankrollModel(TabModel& tab);
  void follow(Snapshot<Play>& play, MoneyModel& money);

  NumberInput bankroll;
  NumberInput hands;
  NumberInput doubles;
  OptionalNumberInput kept_above;
  NumberInput ruin_risk;  // In percent.
  ChoiceInput<Chart> chart;
  NumberInput hours;
  NumberInput target;
  Flag free_bets;
  OptionalNumberInput meter_start;
  OptionalNumberInput meter_mean;
  NumberInput meter_target;

  Task<Trip, Risks> risks;
  Snapshot<double> wanted_ruin;  // As a chance.
  Task<std::pair<Play, int>, std::vector<double>> royals;
  Snapshot<Wait> wait;
  Task<Contest, video_poker::TargetChances> tournament;
  Work charted;  // Stands as the result that the chart shows does.
  Snapshot<Meter> meter;

 private:
  video_poker::Stakes with_doubles(video_poker::Stakes stakes) const;
  void follow_tournament(Snapshot<Play>& play);
  void follow_meter(Snapshot<Play>& play);
};

}  // namespace explorer::ui
