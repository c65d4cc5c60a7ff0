#include "ui/models/turn/turn_model.hpp"

#include <cmath>

#include "core/holdem/equity.hpp"
#include "core/holdem/solver/solve.hpp"
#include "core/holdem/turns/verdict.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;
using Source = TurnFigures::Source;

FactorSet usual_rag_ticks() {
  const FactorRules usual;
  FactorSet ticks;
  for (const Factor factor : kFactors)
    ticks.set(factor, usual.rag_positions.has(factor) || usual.rag_unless.has(factor));
  return ticks;
}

QString flop_text(const Flop& flop) { return qt_text(to_string(flop.cards())); }

Result<TurnTable> equities_of(const Spot& deal) {
  return turn_equities({deal.board[0], deal.board[1], deal.board[2]}, deal.oop, deal.ip);
}

}  // namespace

TurnModel::TurnModel(JobRunner& runner)
    : TabModel(runner),
      flop(inputs(), "flop", parse_flop, "Ks 7d 2c"),
      oop(*this, kOop),
      ip(*this, kIp),
      wheel(inputs(), "wheel", FactorRules().wheel),
      rag(inputs(), "rag-", Factor::rag, usual_rag_ticks()),
      preferred(inputs(), "measures-from",
                {{"report", Source::report}, {"solver", Source::solver}}),
      listing(inputs()),
      solve(*this),
      strategy(*this),
      report(*this),
      studies(*this),
      equities(*this, [](const Spot& dealt, const auto&) { return equities_of(dealt); }) {
  connect(&report, &ReportModel::arrived, this, [this] {
    const bool has_this_flop = flop.is_readable() && report.table_of(flop.value()) != nullptr;
    show_report_flop(has_this_flop ? flop.value() : report.report()->flops.front().flop);
  });
  flop.on_edit([this] { report.forget_refusal(); });
  update();
}

void TurnModel::note_shown() {
  if (!std::exchange(was_shown_, true)) update();
}

void TurnModel::set_solves_unasked(bool allowed) {
  solves_unasked_ = allowed;
  update();
}

void TurnModel::solve_or_stop() {
  if (solve.phase() == SolveModel::Phase::solving || solve.phase() == SolveModel::Phase::pausing) {
    solve.stop();
    return;
  }
  from_study_.reset();
  solve.resume();
}

bool TurnModel::take_pasted(const QString& text) {
  constexpr int kLongestFlop = 200;
  if (text.size() <= kLongestFlop) {
    if (const auto pasted = parse_flop(text.toStdString())) {
      flop.type(flop_text(*pasted));
      return true;
    }
  }
  const bool has_rows = text.trimmed().contains('\n');
  if (has_rows) report.paste(text);
  return has_rows;
}

void TurnModel::set_flop_card(int place, Card card) {
  std::array<Card, 3> cards = flop.value().cards();
  cards[place] = card;
  flop.type(qt_text(to_string(cards)));
}

void TurnModel::show_report_flop(const Flop& shown) {
  from_study_.reset();
  if (!flop.is_readable() || shown != flop.value()) flop.show(flop_text(shown));
  preferred.show(Source::report);
  emit inputs().edited();
}

void TurnModel::show_study_flop(const Flop& shown) {
  const StudyFlops& flops = studies.study.flops();
  const auto found =
      std::ranges::find(flops, shown, [](const auto& stored) { return stored->table.flop; });
  if (found == flops.end()) return;
  flop.show(flop_text(shown));
  from_study_ = {studies.study.path(), *found, deal()};
  emit inputs().edited();
}

void TurnModel::open_ranges(const QString& path) {
  oop.open(path);
  if (names_both_players(oop.entries())) ip.open(path);
}

FactorRules TurnModel::rules() const {
  FactorRules ticked{.wheel = wheel.value()};
  const FactorSet ticks = rag.value();
  for (const Factor factor : kFactors)
    (is_position(factor) ? ticked.rag_positions : ticked.rag_unless).set(factor, ticks.has(factor));
  return ticked;
}

Result<StudySettings> TurnModel::study_settings(bool equity_only) const {
  if (const Status status = solve.status(); status.kind == Status::Kind::held)
    return fail(status.input.toStdString(), status.cause);
  return StudySettings{equity_only, solve.setup().spot, solve.setup().options.accuracy};
}

Spot TurnModel::deal() const {
  return {.board = {flop.value().cards().begin(), flop.value().cards().end()},
          .oop = oop.range(),
          .ip = ip.range(),
          .wheel = wheel.value()};
}

Source TurnModel::source() const {
  if (from_study_) return Source::study;
  return preferred.value() == Source::report && report.table_of(flop.value()) != nullptr
             ? Source::report
             : Source::solver;
}

void TurnModel::follow_inputs() {
  const Spot dealt = deal();
  const std::vector<const TextInput*> typed{&flop, &oop.text, &ip.text};
  if (from_study_ && (from_study_->path != studies.study.path() || from_study_->deal != dealt))
    from_study_.reset();
  if (equities.needs(typed)) equities.want(dealt);
  for (RangeInput* each : {&oop, &ip}) each->shown.needs({&each->text});

  solve.take_deal(dealt);
  report.follow(solve.setup().spot);
  // A report starts no solve, and none replaces it.
  const bool is_wanted = source() == Source::solver && !report.is_being_read();
  solve.follow(typed, was_shown_ && solves_unasked_ && is_wanted);
  strategy.follow(solve, flop.value());
  studies.follow(rules(), solve.setup().options.most_megabytes);
  gather_figures();
}

void TurnModel::gather_figures() {
  TurnFigures gathered{flop.value(), rules()};
  if (const auto& answer = equities.answer(); answer && answer->value.flop == gathered.flop)
    gathered.against_range = answer->value;
  // Equities take less than a frame or two, so the last flop stays until they come.
  const bool waits = !gathered.against_range && equities.status().kind == Status::Kind::working;
  std::vector<Work*> behind;
  if (gathered.against_range || waits || source() == Source::solver) behind.push_back(&equities);

  if (source() == Source::study) {
    gathered.source = Source::study;
    gathered.study = from_study_->path;
    gathered.player = player_of(*from_study_->flop);
    gathered.bettor = bettor_of(*from_study_->flop);
    (is_equity_only(*from_study_->flop) ? gathered.against_range : gathered.measured) =
        from_study_->flop->table;
  } else if (source() == Source::report) {
    gathered.source = Source::report;
    gathered.measured = *report.table_of(gathered.flop);
    gathered.player = report.report_player();
    gathered.bettor = report.bettor_on(gathered.flop);
    behind.push_back(&report);
  } else if (solve.line() && solve.line()->solution.turns->flop == gathered.flop) {
    gathered.source = Source::solver;
    gathered.solved = solve.line();
    gathered.measured = solve.line()->solution.turns;
    behind.push_back(&solve);
  }
  if (gathered.player == kIp && gathered.against_range)
    gathered.against_range = opposing_equities(*gathered.against_range);
  show_stakes(gathered);

  figures.needs({&flop}, behind);
  if (!waits) figures.set(std::move(gathered));
}

void TurnModel::show_stakes(TurnFigures& gathered) const {
  const Spot& spot = gathered.solved ? gathered.solved->setup.spot : solve.setup().spot;
  gathered.flop_bet_percent = 100 * spot.flop_bet() / spot.pot;
  gathered.turn_pot = gathered.measured && gathered.measured->pot > 0
                          ? gathered.measured->pot
                          : pot_after_call(spot.pot, gathered.flop_bet_percent);
}

}  // namespace explorer::ui
