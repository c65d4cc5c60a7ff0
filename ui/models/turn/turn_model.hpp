#pragma once

#include "ui/models/turn/board_cost_model.hpp"
#include "ui/models/turn/card_listing.hpp"
#include "ui/models/turn/locks_input.hpp"
#include "ui/models/turn/report_model.hpp"
#include "ui/models/turn/situation_picker.hpp"
#include "ui/models/turn/solve_files.hpp"
#include "ui/models/turn/strategy_walk.hpp"
#include "ui/models/turn/study_model.hpp"
#include "ui/models/turn/turn_practice.hpp"

namespace explorer::ui {

// The board and the situation, and which of the solver, a report and a study gives the turns'
// figures.
class TurnModel : public TabModel {
 public:
  explicit TurnModel(JobRunner& runner);
  ~TurnModel() override;

  // Nothing is solved unasked until the tab has been shown, or if the user has turned that off.
  void note_shown();
  void set_solves_unasked(bool allowed);
  void solve_or_stop();

  // Says whether the text is a board or looks like a report, and then takes it.
  bool take_pasted(const QString& text);
  // The place after the last adds a card. No card takes the turn or the river off.
  void set_board_card(std::size_t place, std::optional<Card> card);
  void show_report_flop(const holdem::Flop& shown);
  // Until the game changes, or another study is opened.
  void show_study_flop(const holdem::Flop& shown);
  // If the turns are those of a study's solve, the window takes its situation. The second also
  // solves it again, for the strategy.
  void take_study_situation();
  void solve_study_flop();
  void open_ranges(const QString& path);
  // A PioSOLVER tree configuration. Gives what in it was not used.
  Result<std::vector<Message>> open_tree(const QString& path);
  void open_solve(const QString& path);
  bool can_save_solve() const;
  void save_solve(const QString& path);
  void remove_unfit_locks();

  holdem::Flop flop() const;
  bool is_on_flop() const { return board.value().size() == 3; }
  RangeInput& range(holdem::Player player) { return player == holdem::kOop ? oop : ip; }
  const holdem::Seats& seats() const { return seats_; }  // As they are shown.
  holdem::FactorRules rules() const;
  TurnFigures::Source source() const;  // Where the turns' figures are to come from.
  // What a new study would be of, or the input that holds it up.
  Result<holdem::StudySettings> study_settings(bool equity_only) const;

  Typed<std::vector<Card>> board;
  RangeInput oop;
  RangeInput ip;
  SituationInputs situation;
  LocksInput locks;
  Flag wheel;
  FactorFlags rag;
  OwnFactorsInput own;
  ChoiceInput<TurnFigures::Source> preferred;  // Where the report has this flop.
  CardListing listing;

  LibraryStore library;
  SituationPicker picker;
  SolveModel solve;
  SolveFiles solve_files;
  StrategyWalk strategy;
  ReportModel report;
  StudyModel studies;
  BoardCostModel board_cost;
  Task<holdem::Spot, holdem::TurnTable> equities;
  Snapshot<TurnFigures> figures;
  TurnPractice practice;

 protected:
  void follow_inputs() override;

 private:
  struct FromStudy {
    QString path;
    std::shared_ptr<const holdem::StudyFlop> flop;
    holdem::Spot game;                              // The window's, when it was picked.
    std::optional<holdem::StudySettings> settings;  // Unless it is a report.

    bool is_solve() const { return settings && !settings->equity_only; }
  };

  holdem::Spot deal() const;  // The flop and the ranges.
  holdem::Spot spot_on(const std::vector<Card>& cards) const;
  void take_solve(const QString& path, holdem::Solver solver);
  void gather_figures();
  void gather_from_study(TurnFigures& gathered) const;
  void show_line(TurnFigures& gathered) const;

  std::optional<FromStudy> from_study_;
  holdem::Seats seats_;
  holdem::Seats solved_seats_;  // When the solve was last current.
  bool was_shown_ = false;
  bool solves_unasked_ = true;
};

}  // namespace explorer::ui
