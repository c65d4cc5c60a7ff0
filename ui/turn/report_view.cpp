#include "ui/turn/report_view.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QShortcut>

#include "core/common/encoding.hpp"
#include "core/common/files.hpp"
#include "ui/common/busy_overlay.hpp"
#include "ui/common/choice.hpp"
#include "ui/common/file_dialogs.hpp"
#include "ui/common/format.hpp"
#include "ui/common/layout.hpp"
#include "ui/common/table_view.hpp"
#include "ui/common/theme.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {
namespace {

using namespace holdem;

// A report that shows its own flop is read for that one; any other for the flop in the window.
Result<Report> read_for_window(std::string_view bytes, ReportOptions options,
                               const Result<Flop>& flop) {
  Result<Report> report = read_report(bytes, options);
  if (report || report.error().field != "flop" || !flop) return report;
  options.flop = *flop;
  return read_report(bytes, options);
}

}  // namespace

ReportView::ReportView(JobRunner& runner, Inputs& inputs)
    : job_(new Job(runner, this)),
      inputs_(inputs),
      pot_(optional_number_field(kChipLimits, tr("automatic"))),
      bets_(new ValueField<std::vector<double>>(parse_bet_percents, {})),
      player_(new Choice({{"oop", "OOP"}, {"ip", "IP"}})),
      problem_(new Note(Note::Tone::error)),
      notes_(new Note(Note::Tone::plain)),
      preview_(new TableView("report-preview", tr("The report's first rows"))),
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
              button("clear-report", tr("Clear"), this, [this] { load({}); }),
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
       problem_,
       notes_,
       {preview_, 1}}));
  new BusyOverlay(*job_, preview_);
  new QShortcut(QKeySequence::Paste, this, this, &ReportView::paste);
  for (Field* field : std::initializer_list<Field*>{pot_, bets_})
    connect(field, &Field::accepted, this, [this] { read(false); });
  // The detected columns are the old player's, but a restored workspace brings its own.
  connect(player_, &Choice::activated, this, [this] {
    tried_.roles.clear();
    read(false);
  });
  connect(player_, &Choice::chosen, this, [this] { read(false); });
  connect(preview_->horizontalHeader(), &QHeaderView::sectionClicked, this,
          &ReportView::offer_roles);
  connect(preview_, &TableView::opened, this, [this](int row, int column) {
    if (row == 0) offer_roles(column);
  });
}

void ReportView::bind(Inputs& inputs) {
  const auto add = [&](const QString& name, QString& stored, auto check) {
    inputs.add(name, {[&stored] { return stored; },
                      [check](const QVariant& value) {
                        return value == "" ? Result<void>()
                                           : without_value(check(value.toString().toStdString()));
                      },
                      [this, &stored](const QVariant& value) {
                        stored = value.toString();
                        if (&stored == &stored_text_) good_.bytes = stored.toUtf8();
                        tried_ = good_;
                        report_.reset();
                        to_study_->setEnabled(false);
                        emit report_changed(false);
                        read(false);
                      }});
  };
  add("report", stored_text_,
      [](const std::string& text) { return check_size(text.size(), kMostReportBytes); });
  add("report-columns", good_.roles, parse_column_roles);
  add("report-flop", good_.flop, parse_flop);
  inputs.add("report-pot", pot_);
  inputs.add("report-bets", bets_);
  inputs.add("report-player", player_);
}

Player ReportView::player() const { return parse_player(player_->key().toStdString()).value(); }

void ReportView::set_context(const Flop& flop, bool wheel) {
  window_flop_ = qt_text(to_string(flop.cards()));
  const bool may_fit_now = tried_.bytes != good_.bytes && tried_.flop != window_flop_;
  if (may_fit_now) tried_.flop = window_flop_;
  if ((std::exchange(wheel_, wheel) != wheel || may_fit_now) && !tried_.bytes.isEmpty())
    read(false);
}

void ReportView::load(const QByteArray& bytes) {
  tried_ = {.bytes = bytes, .flop = bytes.isEmpty() ? QString() : window_flop_};
  read(true);
}

void ReportView::paste() {
  const QString text = QGuiApplication::clipboard()->text();
  if (!text.isEmpty()) {
    load(text.toUtf8());
    return;
  }
  problem_->say(tr("The clipboard holds no text."));
  emit refused();
}

void ReportView::open(const QString& path) {
  job_->run([path](std::stop_token) { return read_path(path, kMostReportBytes); },
            [this](const Result<std::string>& bytes) {
              if (bytes && !bytes->empty()) {
                load(QByteArray::fromStdString(*bytes));
                return;
              }
              problem_->say(bytes ? tr("The file is empty.") : translated(bytes.error().cause));
              emit refused();
            });
}

void ReportView::ask_and_open() {
  if (const QString path = ask_open_path(this, tr("Reports (*.csv *.tsv *.txt);;All files (*)"));
      !path.isEmpty())
    open(path);
}

void ReportView::read(bool by_user) {
  const ReportOptions options{.pot = pot_->value(),
                              .bets = bets_->value(),
                              .player = player(),
                              .roles = parse_column_roles(tried_.roles.toStdString()).value(),
                              .wheel = wheel_};
  job_->run(
      [bytes = tried_.bytes, options,
       flop = parse_flop(tried_.flop.toStdString())](std::stop_token) {
        const std::string_view view(bytes.data(), bytes.size());
        if (view.empty()) return Reading{};
        Reading reading{.report = read_for_window(view, options, flop)};
        if (reading.report) {
          reading.preview = reading.report->preview;
          reading.text = QByteArray::fromStdString(decode_text(view).value_or(""));
        } else {
          reading.preview = preview_report(view, options);
        }
        return reading;
      },
      [this, by_user](const Reading& reading) { accept(reading, by_user); });
}

void ReportView::accept(const Reading& reading, bool by_user) {
  problem_->say(reading.report ? QString() : translated(reading.report.error().cause));
  if (reading.preview) {
    show_preview(*reading.preview);
    notes_->say({});
  } else {
    tried_ = good_;  // It has no columns to correct.
  }
  if (!reading.report) {
    if (by_user) emit refused();
    return;
  }
  if (good_.bytes != reading.text) stored_text_ = QString::fromUtf8(reading.text);
  tried_ = good_ = {reading.text, tried_.roles, tried_.flop};
  report_ =
      reading.report->flops.empty() ? nullptr : std::make_shared<const Report>(*reading.report);
  to_study_->setEnabled(report_ != nullptr);
  if (report_) {
    const TurnTable& first = report_->flops.front();
    QStringList bets;
    for (const double bet : first.bets) bets << short_number(bet);
    QStringList lines{tr("Read as %1. Flops: %2. Pot: %3. Bets, in percent of it: %4.")
                          .arg(qt_text(to_string(report_->preview.format)))
                          .arg(report_->flops.size())
                          .arg(short_number(first.pot), bets.isEmpty() ? "–" : bets.join(" / "))};
    for (const Message& note : report_->notes) lines << translated(note);
    notes_->say(lines.join('\n'));
  }
  emit report_changed(by_user);
  emit inputs_.changed();
}

QString ReportView::role_name(ColumnRole role) const {
  return QStringList{tr("Ignore"),
                     tr("Flop"),
                     tr("Turn card"),
                     TurnWords::measure(Measure::equity).name,
                     TurnWords::measure(Measure::ev).name,
                     "EQR",
                     tr("Bet"),
                     tr("Check")}[static_cast<int>(role)];
}

void ReportView::show_preview(const ReportPreview& preview) {
  columns_ = preview.columns;
  Table table{.rows = {{}}};
  for (const auto& [header, role] : columns_) {
    table.columns.push_back(
        {role_name(role) + " ▾", tr("Click to change how this column is read."), role_name(role)});
    table.rows[0].push_back({.text = qt_text(header).simplified(),
                             .fill = theme::tint(theme::Hue::slate, 0.5),
                             .bold = true,
                             .centered = true});
  }
  for (const auto& cells : preview.rows) {
    auto& row = table.rows.emplace_back();
    for (std::size_t column = 0; column < std::min(cells.size(), columns_.size()); ++column)
      row.push_back({.text = qt_text(cells[column]),
                     .quiet = columns_[column].role == ColumnRole::ignore,
                     .centered = true});
  }
  preview_->set_table(columns_.empty() ? Table() : table);
}

void ReportView::offer_roles(int column) {
  auto* menu = new QMenu(this);
  menu->setObjectName("column-roles");
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (int index = 0; index <= static_cast<int>(ColumnRole::check); ++index) {
    const auto role = static_cast<ColumnRole>(index);
    menu->addAction(role_name(role), this, [this, column, role, columns = columns_]() mutable {
      // A role that only one column can have moves here.
      QStringList roles;
      for (const ReportColumn& other : columns)
        roles << qt_text(to_string(
            other.role == role && role != ColumnRole::bet ? ColumnRole::ignore : other.role));
      roles[column] = qt_text(to_string(role));
      tried_.roles = roles.join(',');
      read(false);
    });
  }
  menu->popup(
      preview_->viewport()->mapToGlobal(QPoint(preview_->columnViewportPosition(column), 0)));
}

}  // namespace explorer::ui
