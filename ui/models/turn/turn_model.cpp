#include "ui/models/turn/turn_model.hpp"

#include <QFileInfo>

#include "core/common/try.hpp"
#include "core/holdem/situations/flop_lines.hpp"
#include "core/holdem/situations/pio_tree.hpp"
#include "core/holdem/turns/board.hpp"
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
  return turn_equities(flop_of(deal.board), deal.oop, deal.ip);
}

}  // namespace

TurnModel::TurnModel(JobRunner& runner)
    : TabModel(runner),
      board(inputs(), "flop", parse_sorted_board, "Ks 7d 2c"),
      oop(*this, kOop),
      ip(*this, kIp),
      situation(*this, oop, ip),
      locks(inputs()),
      wheel(inputs(), "wheel", FactorRules().wheel),
      rag(inputs(), "rag-", Factor::rag, usual_rag_ticks()),
      own(inputs()),
      preferred(inputs(), "measures-from",
                {{"report", Source::report}, {"solver", Source::solver}}),
      listing(inputs(), own),
      picker(*this, situation, library),
      solve(*this),
      solve_files(*this, std::bind_front(&TurnModel::take_solve, this)),
      strategy(*this),
      report(*this),
      studies(*this),
      board_cost(*this),
      equities(*this, [](const Spot& dealt, const auto&) { return equities_of(dealt); }),
      practice(*this, solve) {
  connect(&report, &ReportModel::arrived, this, [this] {
    const bool has_this_flop = board.is_readable() && report.table_of(flop()) != nullptr;
    show_report_flop(has_this_flop ? flop() : report.report()->flops.front().flop);
  });
  connect(&library, &LibraryStore::changed, this, &TabModel::update);
  board.on_edit([this] { report.forget_refusal(); });
  update();
}

// Here, or every user of the model would compile all of its tasks again.
TurnModel::~TurnModel() = default;

void TurnModel::note_shown() {
  if (std::exchange(was_shown_, true)) return;
  library.reload();
  update();
}

void TurnModel::set_solves_unasked(bool allowed) {
  solves_unasked_ = allowed;
  update();
}

void TurnModel::solve_or_stop() {
  if (solve.is_under_way()) {
    solve.stop();
    return;
  }
  solve_study_flop();
  from_study_.reset();
  solve.resume();
}

bool TurnModel::take_pasted(const QString& text) {
  constexpr int kLongestFlop = 200;
  if (text.size() <= kLongestFlop) {
    if (const auto pasted = parse_sorted_board(text.toStdString())) {
      board.type(qt_text(to_string(*pasted)));
      return true;
    }
  }
  const bool has_rows = text.trimmed().contains('\n');
  if (has_rows) report.paste(text);
  return has_rows;
}

void TurnModel::set_board_card(std::size_t place, std::optional<Card> card) {
  std::vector<Card> cards = board.value();
  cards.resize(card ? std::max(cards.size(), place + 1) : place);
  if (card) cards[place] = *card;
  board.type(qt_text(to_string(cards)));
}

void TurnModel::show_report_flop(const Flop& shown) {
  from_study_.reset();
  if (!board.is_readable() || !is_on_flop() || shown != flop()) board.show(flop_text(shown));
  preferred.show(Source::report);
  emit inputs().edited();
}

void TurnModel::show_study_flop(const Flop& shown) {
  const StudyFlops& flops = studies.study.flops();
  const auto found =
      std::ranges::find(flops, shown, [](const auto& stored) { return stored->table.flop; });
  if (found == flops.end()) return;
  board.show(flop_text(shown));
  if (std::holds_alternative<CardListing::Own>(listing.coloring.value()))
    listing.coloring.show(CardListing::Leading());
  from_study_ = {studies.study.path(), *found, spot_on(board.value()), settings_of(**found)};
  emit inputs().edited();
}

void TurnModel::take_study_situation() {
  if (!from_study_ || !from_study_->is_solve()) return;
  const StudySettings& settings = *from_study_->settings;
  Situation studied = settings.situation();
  studied.name = QFileInfo(from_study_->path).completeBaseName().toStdString();
  studied.spot.wheel = Spot().wheel;
  picker.show_unlisted(studied);
  situation.show_study(settings, from_study_->flop->accuracy.value_or(settings.accuracy));
  wheel.show(settings.spot.wheel);
  locks.show(locks.with(board.value(), {}));
  preferred.show(Source::solver);
  from_study_->game = spot_on(board.value());
  emit inputs().edited();
}

void TurnModel::solve_study_flop() {
  if (!from_study_ || !from_study_->is_solve()) return;
  take_study_situation();
  from_study_.reset();
  solve.resume();
}

void TurnModel::open_ranges(const QString& path) {
  oop.open(path);
  if (names_both_players(oop.entries())) ip.open(path);
}

Result<std::vector<Message>> TurnModel::open_tree(const QString& path) {
  EXPLORER_TRY(const DecodedText file, read_text(path, kMostRangeBytes, {}));
  EXPLORER_TRY(PioTree tree, read_pio_tree(file.text));
  tree.situation.name = QFileInfo(path).completeBaseName().toStdString();
  picker.show_unlisted(tree.situation);
  if (!tree.board.empty()) board.show(qt_text(to_string(tree.board)));
  emit inputs().edited();
  return tree.notes;
}

void TurnModel::open_solve(const QString& path) {
  solve_files.open(path, situation.options().most_megabytes);
}

void TurnModel::take_solve(const QString& path, Solver solver) {
  const Spot spot = solver.spot();
  Situation opened = situation_of(spot);
  opened.name = QFileInfo(path).completeBaseName().toStdString();
  picker.show_unlisted(opened);
  board.show(qt_text(to_string(spot.board)));
  locks.show(locks.with(board.value(), spot.locks));
  wheel.show(spot.wheel);
  situation.settings().at(SolveSetting::accuracy)->show(typed_number(solver.options().accuracy));
  preferred.show(Source::solver);
  from_study_.reset();
  solve.adopt({spot_on(board.value()), situation.options()}, std::move(solver));
  emit inputs().edited();
}

bool TurnModel::can_save_solve() const {
  return !solve.is_stale() && solve.solver() && solve_files.state() != SolveFiles::State::saving;
}

void TurnModel::save_solve(const QString& path) {
  if (can_save_solve()) solve_files.save(path, solve.solver());
}

void TurnModel::remove_unfit_locks() {
  if (solve.plan() != nullptr) locks.remove(board.value(), solve.plan()->unfit_locks);
}

Flop TurnModel::flop() const { return flop_of(board.value()); }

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
  const Viewpoint viewpoint = is_on_flop() ? solve.viewpoint() : situation.viewpoint();
  return StudySettings::of(situation.value(), wheel.value(), viewpoint,
                           solve.setup().options.accuracy, equity_only);
}

Spot TurnModel::deal() const {
  return {.board = {board.value().begin(), board.value().begin() + 3},
          .oop = oop.range(),
          .ip = ip.range(),
          .wheel = wheel.value()};
}

Spot TurnModel::spot_on(const std::vector<Card>& cards) const {
  Spot spot = spot_of(situation.value(), cards, wheel.value());
  spot.locks = locks.on(cards);
  return spot;
}

Source TurnModel::source() const {
  if (from_study_) return Source::study;
  return preferred.value() == Source::report && report.table_of(flop()) != nullptr ? Source::report
                                                                                   : Source::solver;
}

void TurnModel::follow_inputs() {
  const Spot dealt = deal();
  const std::vector<const TextInput*> dealt_from{&board, &oop.text, &ip.text};
  if (from_study_ &&
      (from_study_->path != studies.study.path() || from_study_->game != spot_on(board.value())))
    from_study_.reset();
  if (equities.needs(dealt_from)) equities.want(dealt);
  for (RangeInput* each : {&oop, &ip}) each->shown.needs({&each->text});

  const Situation played = situation.value();
  seats_ = seat_names(played);
  if (const Situation* example = example_behind(played.spot)) {
    oop.set_example(example->spot.oop);
    ip.set_example(example->spot.ip);
  }
  Spot assumed = played.spot;
  assumed.board = dealt.board;
  assumed.wheel = dealt.wheel;
  report.follow(assumed);

  // A report starts no solve, and none replaces it.
  const bool is_wanted = (source() == Source::solver || !is_on_flop()) && !report.is_being_read() &&
                         solve_files.state() != SolveFiles::State::opening;
  std::vector<const TextInput*> typed = situation.typed(is_on_flop());
  typed.insert(typed.begin(), &board);
  solve.follow({spot_on(board.value()), situation.options()}, situation.viewpoint(), typed,
               was_shown_ && solves_unasked_ && is_wanted);
  if (!solve.is_stale()) solved_seats_ = seats_;
  strategy.follow(solve, seats_);
  board_cost.follow(solve.setup(), solve.viewpoint(), typed);
  studies.follow(rules(), own.factors(), solve.setup().options.most_megabytes);
  gather_figures();
  practice.follow(strategy, figures, source());
}

void TurnModel::gather_figures() {
  TurnFigures gathered{flop(), rules(), own.factors()};
  if (const auto& answer = equities.answer(); answer && answer->value.flop == gathered.flop)
    gathered.against_range = answer->value;
  // Equities take less than a frame or two, so the last flop stays until they come.
  const bool waits = !gathered.against_range && equities.status().kind == Status::Kind::working;
  std::vector<Work*> behind;
  if (gathered.against_range || waits || source() == Source::solver) behind.push_back(&equities);

  if (source() == Source::study) {
    gather_from_study(gathered);
  } else if (source() == Source::report) {
    gathered.source = Source::report;
    gathered.measured = *report.table_of(gathered.flop);
    gathered.player = report.report_player();
    gathered.bettor = report.bettor_on(gathered.flop);
    behind.push_back(&report);
  } else if (solve.line() && solve.line()->solution.turns &&
             solve.line()->solution.turns->flop == gathered.flop) {
    gathered.source = Source::solver;
    gathered.solved = solve.line();
    gathered.measured = solve.line()->solution.turns;
    behind.push_back(&solve);
  }
  show_line(gathered);
  // A study's own equities are its player's already.
  const bool are_the_windows = !from_study_ || !is_equity_only(*from_study_->flop);
  if (gathered.player == kIp && gathered.against_range && are_the_windows)
    gathered.against_range = opposing_equities(*gathered.against_range);

  figures.needs({&board}, behind);
  if (!waits) figures.set(std::move(gathered));
}

void TurnModel::gather_from_study(TurnFigures& gathered) const {
  const StudyFlop& stored = *from_study_->flop;
  gathered.source = Source::study;
  gathered.study = from_study_->path;
  gathered.player = player_of(stored);
  gathered.bettor = bettor_of(stored);
  gathered.turn_pot = stored.table.pot;
  (is_equity_only(stored) ? gathered.against_range : gathered.measured) = stored.table;
  const std::optional<StudySettings>& settings = from_study_->settings;
  if (!settings) return;
  gathered.seats = seat_names(settings->situation());
  if (!settings->equity_only)
    gathered.line = flop_moves(settings->spot_on(gathered.flop), settings->viewpoint());
}

void TurnModel::show_line(TurnFigures& gathered) const {
  if (source() == Source::study) return;
  const Spot& spot = gathered.solved ? gathered.solved->setup.spot : solve.setup().spot;
  const Viewpoint& viewpoint = gathered.solved ? gathered.solved->viewpoint : solve.viewpoint();
  gathered.line = flop_moves(spot, viewpoint);
  gathered.turn_pot = gathered.measured && gathered.measured->pot > 0
                          ? gathered.measured->pot
                          : pot_after(spot, gathered.line);
  // Who sat where in a report is not known.
  if (source() != Source::solver) return;
  gathered.seats = gathered.solved ? solved_seats_ : seats_;
  gathered.player = gathered.bettor = viewpoint.player.value_or(kOop);
  if (!solve.is_stale()) gathered.why_no_turns = solve.line()->why_no_turns;
}

}  // namespace explorer::ui
