#include "ui/turn/report_view.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QShortcut>

#include "ui/common/busy_overlay.hpp"
#include "ui/common/choice.hpp"
#include "ui/common/encoding_choice.hpp"
#include "ui/common/file_dialogs.hpp"
#include "ui/common/files.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/turn/report_columns.hpp"

namespace explorer::ui {

using namespace holdem;

ReportView::ReportView(JobRunner& runner, Inputs& inputs)
    : job_(new Job(runner, this)),
      file_job_(new Job(runner, this)),
      inputs_(inputs),
      pot_(optional_number_field(kChipLimits, tr("automatic"))),
      bets_(new ValueField<std::vector<double>>(parse_bet_percents, {})),
      player_(new Choice({{"oop", "OOP"}, {"ip", "IP"}})),
      encoding_(new EncodingChoice("report-encoding")),
      problem_(new Note(Note::Tone::error)),
      notes_(new Note(Note::Tone::plain)),
      preview_(new ReportColumns),
      to_study_(button("report-to-study", tr("Add to the study"), this,
                       [this] { emit add_to_study(); })) {
  problem_->setObjectName("report-problem");
  notes_->setObjectName("report-notes");
  bets_->setPlaceholderText(tr("automatic"));
  to_study_->setEnabled(false);
  bind(inputs);

  auto* buttons =
      row_of({button("paste-report", tr("Paste a report"), this, [this] { paste(); }),
              button("open-report", tr("Open a report…"), this, [this] { ask_and_open(); }),
              button("clear-report", tr("Clear"), this,
                     [this] {
                       forget_file();
                       load({});
                     }),
              {},
              to_study_});
  auto* options = row_of(
      {label_for(pot_, tr("Turn pot"), tr("In the report's chips.")),
       {pot_, 1},
       label_for(bets_, tr("Bet sizes (% pot)"),
                 tr("In the order of the columns, such as 150,120,100,70,35.")),
       {bets_, 2},
       label_for(player_, tr("Player"), tr("Whose equity and EV to read from a PioSOLVER report.")),
       player_});
  setLayout(column_of(
      {new Note(
           Note::Tone::quiet,
           tr("Paste, open or drop a GTO+ turn report, or a PioSOLVER or desktop-postflop "
              "CSV. Its first rows show here: click a column's header to correct how it is read.")),
       buttons,
       options,
       pot_->problem(),
       bets_->problem(),
       encoding_,
       problem_,
       notes_,
       {preview_, 1}}));
  for (Job* job : {file_job_, job_}) new BusyOverlay(*job, preview_);
  new QShortcut(QKeySequence::Paste, this, this, &ReportView::paste);
  for (const Field* field : std::initializer_list<Field*>{pot_, bets_}) {
    connect(field, &Field::accepted, this, [this] { read(false); });
    connect(field, &Field::typed, this, &ReportView::show_whether_ready);
  }
  // The detected columns are the old player's, but a restored workspace brings its own.
  connect(player_, &Choice::activated, this, [this] {
    tried_.roles.clear();
    read(false);
  });
  connect(player_, &Choice::chosen, this, [this] { read(false); });
  connect(preview_, &ReportColumns::roles_chosen, this, [this](const QString& roles) {
    tried_.roles = roles;
    read(false);
  });
  connect(preview_, &ReportColumns::sizes_chosen, bets_, &Field::type_text);
  connect(encoding_, &EncodingChoice::reading_wanted, this, &ReportView::read_file);
}

void ReportView::bind(Inputs& inputs) {
  const auto add = [&](const QString& name, QString& stored) {
    inputs.add(name, {[&stored] { return stored; },
                      {},
                      [this, &stored](const QVariant& value) {
                        stored = value.toString();
                        tried_ = good_;
                        report_.reset();
                        show_whether_ready();
                        forget_file();
                        emit report_changed(false);
                        read(false);
                      }});
  };
  add("report", good_.text);
  add("report-columns", good_.roles);
  add("report-flop", good_.flop);
  inputs.add("report-pot", pot_);
  inputs.add("report-bets", bets_);
  inputs.add("report-player", player_);
  inputs.add_draft("report", {[this] { return draft_; },
                              [this](const std::optional<QString>& text) {
                                if (std::exchange(draft_, text) == text) return;
                                draft_is_next_ = text.has_value();
                                tried_ = good_;
                                read(false);
                              }});
}

Player ReportView::player() const { return parse_player(player_->key().toStdString()).value(); }

void ReportView::set_context(const Spot& line) {
  window_flop_ = qt_text(to_string(line.board));
  const bool may_fit_now = tried_.text != good_.text && tried_.flop != window_flop_;
  if (may_fit_now) tried_.flop = window_flop_;
  Spot assumed{.pot = line.pot,
               .stack = line.stack,
               .sizing = {.oop_turn = line.sizing.oop_turn},
               .flop_bet_percent = line.flop_bet_percent,
               .wheel = line.wheel};
  const bool is_other_line = assumed != line_;
  line_ = std::move(assumed);
  if ((is_other_line || may_fit_now) && !tried_.text.isEmpty()) read(false);
}

void ReportView::load(const QString& text) {
  draft_is_next_ = false;
  tried_ = {.text = text, .flop = text.isEmpty() ? QString() : window_flop_};
  read(true);
}

void ReportView::paste() {
  const QString text = QGuiApplication::clipboard()->text();
  if (!text.isEmpty()) {
    forget_file();
    load(text);
    return;
  }
  problem_->say(tr("The clipboard holds no text."));
  emit refused();
}

void ReportView::open(const QString& path) { encoding_->open(path); }

// A file that is still being read must not land on what came after it.
void ReportView::forget_file() {
  file_job_->abandon();
  encoding_->hide();
}

void ReportView::read_file(const QString& path, const std::string& encoding) {
  file_job_->run(
      [path, encoding](std::stop_token) { return read_text(path, kMostReportBytes, encoding); },
      [this](const Result<DecodedText>& decoded) {
        encoding_->show_outcome(decoded);
        if (decoded) {
          load(qt_text(decoded->text));
          return;
        }
        problem_->say(translated(decoded.error().cause));
        emit refused();
      });
}

void ReportView::ask_and_open() {
  if (const QString path = ask_open_path(this, tr("Reports (*.csv *.tsv *.txt);;All files (*)"));
      !path.isEmpty())
    open(path);
}

ReportView::Reading ReportView::read_source(const Source& source, ReportOptions options) {
  if (source.text.isEmpty()) return {};
  const std::string text = source.text.toStdString();
  const auto roles = parse_column_roles(source.roles.toStdString());
  if (!roles) return {preview_report(text, options), tl::unexpected(roles.error())};
  options.roles = *roles;
  Result<Report> report = read_report(text, options);
  // A report that shows its own flop is read for that one; any other for the flop in the window.
  if (!report && report.error().field == "flop" && !source.flop.isEmpty()) {
    report = parse_flop(source.flop.toStdString()).and_then([&](const Flop& flop) {
      options.flop = flop;
      return read_report(text, options);
    });
  }
  return {report ? report->preview : preview_report(text, options), std::move(report)};
}

void ReportView::read(bool by_user) {
  const ReportOptions options{
      .pot = pot_->value(), .bets = bets_->value(), .player = player(), .own_line = line_};
  // With a bad field it shows the columns, and waits.
  const Field* bad = tried_.text.isEmpty() ? nullptr : find_bad_field(*this);
  job_->run(
      [source = tried_, options,
       obstacle = bad == nullptr ? QString() : bad->named_problem()](std::stop_token) {
        Reading reading = read_source(source, options);
        if (!obstacle.isEmpty()) reading.report = fail(Message::verbatim(obstacle.toStdString()));
        return reading;
      },
      [this, by_user](const Reading& reading) { accept(reading, by_user); });
}

void ReportView::accept(const Reading& reading, bool by_user) {
  problem_->say(reading.report ? QString() : translated(reading.report.error().cause));
  // Text that has no columns to correct is dropped.
  if (reading.preview) {
    preview_->show_preview(*reading.preview);
    notes_->say({});
    is_current_ = reading.report.has_value();
  } else {
    tried_ = draft_ && !draft_is_next_ ? Source{*draft_, {}, window_flop_} : good_;
  }
  if (reading.report) {
    good_ = tried_;
    report_ =
        reading.report->flops.empty() ? nullptr : std::make_shared<const Report>(*reading.report);
    show_notes();
    emit report_changed(by_user);
  } else if (by_user) {
    emit refused();
  }
  if (std::exchange(draft_is_next_, false)) {
    tried_ = {.text = draft_.value(), .flop = window_flop_};
    read(false);
    return;
  }
  draft_ = tried_.text == good_.text ? std::nullopt : std::optional(tried_.text);
  show_whether_ready();
  emit inputs_.changed();
}

void ReportView::show_notes() {
  if (!report_) return;
  constexpr int kMostNotes = 8;
  const TurnTable& first = report_->flops.front();
  QStringList bets;
  for (const double bet : first.bets) bets << short_number(bet);
  const QString summary =
      tr("Read as %1. Flops: %2. Pot: %3. Bets, in percent of it: %4.")
          .arg(qt_text(to_string(report_->preview.format)))
          .arg(report_->flops.size())
          .arg(short_number(first.pot), bets.isEmpty() ? "–" : bets.join(" / "));
  notes_->say((summary + '\n' + translated(report_->notes, kMostNotes)).trimmed());
}

void ReportView::show_whether_ready() {
  to_study_->setEnabled(report_ && is_current_ && find_bad_field(*this) == nullptr);
}

}  // namespace explorer::ui
