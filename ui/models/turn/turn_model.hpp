#pragma once

#include "ui/models/turn/card_listing.hpp"
#include "ui/models/turn/range_input.hpp"
#include "ui/models/turn/report_model.hpp"
#include "ui/models/turn/strategy_walk.hpp"
#include "ui/models/turn/study_model.hpp"

namespace explorer::ui {

// The flop and the ranges, and which of the solver, a report and a study gives the turns' figures.
class TurnModel : public TabModel {
 public:
  explicit TurnModel(JobRunner& runner);

  // Nothing is solved unasked until the tab has been shown, or if the user has turned that off.
  void note_shown();
  void set_solves_unasked(bool allowed);
  void solve_or_stop();

  // Says whether the text is a flop or looks like a report, and then takes it.
  bool take_pasted(const QString& text);
  void set_flop_card(int place, Card card);
  void show_report_flop(const holdem::Flop& shown);
  // Until the deal changes, or another study is opened.
  void show_study_flop(const holdem::Flop& shown);
  void open_ranges(const QString& path);

  RangeInput& range(holdem::Player player) { return player == holdem::kOop ? oop : ip; }
  holdem::FactorRules rules() const;
  // What a new study would be of, or the input that holds it up.
  Result<holdem::StudySettings> study_settings(bool equity_only) const;

  Typed<holdem::Flop> flop;
  RangeInput oop;
  RangeInput ip;
  Flag wheel;
  FactorFlags rag;
  ChoiceInput<TurnFigures::Source> preferred;  // Where the report has this flop.
  CardListing listing;

  SolveModel solve;
  StrategyWalk strategy;
  ReportModel report;
  StudyModel studies;
  Task<holdem::Spot, holdem::TurnTable> equities;
  Snapshot<TurnFigures> figures;

 protected:
  void follow_inputs() override;

 private:
  struct FromStudy {
    QString path;
    std::shared_ptr<const holdem::StudyFlop> flop;
    holdem::Spot deal;  // The window's, when it was picked.
  };

  holdem::Spot deal() const;
  TurnFigures::Source source() const;
  void gather_figures();
  void show_stakes(TurnFigures& gathered) const;

  std::optional<FromStudy> from_study_;
  bool was_shown_ = false;
  bool solves_unasked_ = true;
};

}  // namespace explorer::ui
