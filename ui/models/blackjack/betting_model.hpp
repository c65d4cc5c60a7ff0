#pragma once

#include "core/blackjack/betting/bankroll.hpp"
#include "ui/models/blackjack/card_model.hpp"

namespace explorer::ui {

// What the user's card and ramp win and risk. Only the table and the card need a simulation.
class BettingModel {
 public:
  struct Request {
    blackjack::CountedTable table;
    blackjack::Strategy strategy;
    std::int64_t rounds = 0;
    std::uint64_t seed = 0;

    bool operator==(const Request&) const = default;
  };
  struct Played {
    blackjack::Tallies tallies;
    std::vector<blackjack::CountRow> rows;
  };
  using Simulating = Task<Request, Played>;

  struct Bets {
    std::shared_ptr<const Simulating::Answer> played;
    blackjack::Ramp ramp;
    blackjack::Stakes stakes;

    bool operator==(const Bets&) const = default;
  };
  struct Figures {
    Bets bets;
    blackjack::Outlook outlook;
    std::vector<blackjack::Outlook> by_penetration;
    std::vector<blackjack::FanPoint> fan;
  };
  // For the spread. Neither is there if every ramp loses.
  struct Best {
    std::optional<blackjack::Ramp> ramp;
    std::optional<blackjack::Estimate> score;
  };

  explicit BettingModel(TabModel& tab);
  void follow(CountingModel& counting, CardModel& card);

  NumberInput unit;
  NumberInput bankroll;
  NumberInput rounds_an_hour;
  NumberInput hours;
  NumberInput wanted_risk;  // In percent.
  NumberInput spread;
  NumberInput rounds;
  NumberInput seed;

  Simulating simulation;
  Snapshot<Figures> figures;
  Snapshot<Best> best;
};

}  // namespace explorer::ui
