#include "ui/models/turn/report_model.hpp"

namespace explorer::ui {

using namespace holdem;

class ReportModel::Waiting : public Input {
 public:
  explicit Waiting(ReportModel& model)
      : Input(model.tab_.inputs(), "report", Keeping::draft), model_(model) {}

  QVariant stored() const override {
    const auto& candidate = model_.candidate_;
    // One that is still being read for the first time must not become a step of the history.
    const bool waits = candidate && !candidate->is_new && candidate->text != model_.text_.value();
    return waits ? candidate->text : QVariant();
  }
  void restore(const QVariant& text) override {
    if (text == stored()) return;
    model_.candidate_ = text.isValid() ? std::optional(Candidate{text.toString()}) : std::nullopt;
  }

 private:
  ReportModel& model_;
};

ReportModel::ReportModel(TabModel& tab)
    : pot(tab.inputs(), "report-pot", kChipLimits),
      bets(tab.inputs(), "report-bets", parse_bet_percents),
      player(tab.inputs(), "report-player", named_options(kPlayers)),
      tab_(tab),
      text_(tab.inputs(), "report"),
      roles_(tab.inputs(), "report-columns"),
      flop_(tab.inputs(), "report-flop"),
      waiting_(std::make_unique<Waiting>(*this)),
      stored_reader_(tab,
                     [](const ReportSource& source, const auto&) { return read_source(source); }),
      candidate_reader_(
          tab, [](const ReportSource& source, const auto&) { return read_source(source); }),
      file_job_(tab.runner()) {
  // Columns that were corrected for one player are wrong for the other.
  player.on_edit([this] { candidate_ ? candidate_->roles.clear() : void(roles_.show({})); });
  connect(&tab.inputs(), &Inputs::drafts_outdated, this, [this] { refusal_.reset(); });
  connect(&file_job_, &Job::failed, this, &ReportModel::refuse);
}

ReportSource ReportModel::source_of(const QString& text, const QString& roles,
                                    const QString& flop) const {
  // Only what a report can lean on, so that a change of range does not read it again.
  const Spot assumed{.pot = line_.pot,
                     .stack = line_.stack,
                     .sizing = {.oop_turn = line_.sizing.oop_turn},
                     .flop_bet_percent = line_.flop_bet_percent,
                     .wheel = line_.wheel};
  return {text, roles, flop, pot.value(), bets.value(), player.value(), assumed};
}

// With a bad field a report is still cut into columns, but does not come into force.
void ReportModel::follow(const Spot& line) {
  line_ = line;
  needs({&pot, &bets});
  if (candidate_)
    candidate_reader_.want(
        source_of(candidate_->text, candidate_->roles, qt_text(to_string(line.board))));
  if (candidate_ && candidate_reader_.current() != nullptr) judge_candidate();

  if (in_force_ && in_force_->request.text != text_.value()) in_force_.reset();
  if (text_.value().isEmpty()) return;
  stored_reader_.want(source_of(text_.value(), roles_.value(), flop_.value()));
  if (const ReportReading* reading = stored_reader_.current();
      reading != nullptr && reading->report && !is_blocked())
    in_force_ = stored_reader_.answer();
}

void ReportModel::judge_candidate() {
  const auto answer = candidate_reader_.answer();
  const auto& [source, reading] = *answer;
  const bool is_new = std::exchange(candidate_->is_new, false);
  const bool is_accepted = reading.report && !is_blocked();
  if (is_accepted) {
    const bool is_other_report = source.text != text_.value();
    text_.show(source.text);
    roles_.show(source.roles);
    if (is_other_report) flop_.show(source.flop);
    stored_reader_.adopt(in_force_ = answer);
    candidate_.reset();
    if (is_new || is_other_report) emit arrived();
  } else if (!reading.preview) {
    refusal_ = reading.report.error().cause;
    candidate_.reset();
  }
  if (is_new && !is_accepted) emit refused();
  if (is_new || !candidate_) emit tab_.inputs().edited();
}

void ReportModel::paste(const QString& text) {
  // A file that is still being read must not land on what came after it.
  file_job_.abandon();
  file_ = {};
  text.isEmpty() ? refuse(Message("empty-clipboard", "The clipboard holds no text."))
                 : propose(text);
}

void ReportModel::open(const QString& path, const std::string& encoding) {
  is_opening_ = true;
  file_job_.run(
      [path, encoding](std::stop_token) { return read_text(path, kMostReportBytes, encoding); },
      [this, path, encoding](const Result<DecodedText>& decoded) {
        file_ = TextFile::read_as(path, encoding, decoded);
        decoded ? propose(qt_text(decoded->text)) : refuse(decoded.error().cause);
      });
  tab_.update();
}

void ReportModel::propose(const QString& text) {
  is_opening_ = false;
  refusal_.reset();
  candidate_ = {.text = text, .is_new = true};
  tab_.update();
}

void ReportModel::refuse(const Message& cause) {
  is_opening_ = false;
  refusal_ = cause;
  tab_.update();
  emit refused();
}

void ReportModel::clear() {
  file_job_.abandon();
  file_ = {};
  is_opening_ = false;
  refusal_.reset();
  candidate_.reset();
  for (PlainInput<QString>* input : {&text_, &roles_, &flop_}) input->show({});
  pot.show({});
  bets.show({});
  player.show(kOop);
  emit tab_.inputs().edited();
}

void ReportModel::set_role(int column, ColumnRole role) {
  if (preview() == nullptr) return;
  // A role that only one column can have moves here.
  QStringList roles;
  for (const ReportColumn& other : preview()->columns)
    roles << qt_text(
        to_string(other.role == role && role != ColumnRole::bet ? ColumnRole::ignore : other.role));
  if (column >= roles.size()) return;
  roles[column] = qt_text(to_string(role));
  refusal_.reset();
  candidate_ = {candidate_ ? candidate_->text : text_.value(), roles.join(',')};
  tab_.update();
}

const TurnTable* ReportModel::table_of(const Flop& flop) const {
  if (!in_force_) return nullptr;
  const auto found = std::ranges::find(report()->flops, flop, &TurnTable::flop);
  return found == report()->flops.end() ? nullptr : &*found;
}

Player ReportModel::bettor_on(const Flop& flop) const {
  return next_to_act(report()->origins[table_of(flop) - report()->flops.data()].moves.turn);
}

bool ReportModel::is_being_read() const {
  return is_opening_ || (candidate_ && candidate_reader_.status().kind == Status::Kind::working) ||
         (!text_.value().isEmpty() && stored_reader_.status().kind == Status::Kind::working);
}

const ReportReading* ReportModel::newest_reading() const {
  const auto& answer = candidate_ ? candidate_reader_.answer() : stored_reader_.answer();
  return answer && answer->request.text == (candidate_ ? candidate_->text : text_.value())
             ? &answer->value
             : nullptr;
}

const ReportPreview* ReportModel::preview() const {
  const ReportReading* reading = newest_reading();
  return reading != nullptr && reading->preview ? &*reading->preview : nullptr;
}

std::optional<Message> ReportModel::problem() const {
  const ReportReading* reading = newest_reading();
  if (refusal_ || reading == nullptr) return refusal_;
  if (is_blocked()) return status().cause;
  return reading->report ? std::nullopt : std::optional(reading->report.error().cause);
}

Status ReportModel::own_status() const {
  if (text_.value().isEmpty()) return {};
  const ReportReading* reading = stored_reader_.current();
  if (reading == nullptr) return stored_reader_.status();
  return reading->report ? Status() : Status{Status::Kind::failed, reading->report.error().cause};
}

}  // namespace explorer::ui
