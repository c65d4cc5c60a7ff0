#include "ui/turn/study/study_words.hpp"

#include <QFileInfo>

#include "core/common/text.hpp"
#include "core/holdem/study/basis_words.hpp"
#include "ui/turn/move_words.hpp"

namespace explorer::ui {

using namespace holdem;

QString StudyWords::name(const QString& path) {
  return path.isEmpty() ? tr("Example: exact equity on all 1,755 flops, with the example ranges")
                        : QFileInfo(path).fileName();
}

TurnWords::Style StudyWords::style(const Subject& subject, Measure measure) {
  TurnWords::Style style = TurnWords::measure(measure);
  if (measure == Measure::ev) style.unit = style.delta_unit = translated(subject.chip_unit());
  if (measure == Measure::equity) {
    style.name = QStringList{TurnWords::figure(Figure::range_equity).name,
                             TurnWords::figure(Figure::equity).name, tr("EQ in this line"),
                             tr("EQ in report"), style.name}[static_cast<int>(subject.equity)];
  }
  return style;
}

QString StudyWords::figure(const Subject& subject, Measure measure) {
  const QString what = style(subject, measure).name;
  const std::optional<std::string> whose = subject.whose(measure);
  return whose ? tr("%1's %2").arg(qt_text(*whose), what) : tr("Both players' %1").arg(what);
}

QString StudyWords::model(const Model& model) {
  const std::optional<Message> texture = model.filter.words();
  const bool is_usual =
      model.terms == Model::kUsualTerms && std::ranges::none_of(model.own, &OwnFactor::is_term);
  return tr("%1, %2").arg(
      texture ? capitalized(tr("%1 flops").arg(translated(*texture))) : tr("All flops"),
      is_usual ? tr("the usual terms") : tr("your own terms"));
}

QString StudyWords::pool(const StudyPool& pool) {
  return QStringList{name(pool.path), tr("%1 of %2 flops").arg(pool.flops.size()).arg(pool.planned),
                     model(pool.model)}
      .join(" · ");
}

QString StudyWords::line(const StudySettings& settings) {
  const Seats seats = seat_names(settings.situation());
  const Actions moves = settings.flop_moves();
  const bool is_by_rule =
      !settings.spot.flop_bet_percent &&
      (settings.flop_play == FlopPlay::oop_bets || settings.flop_play == FlopPlay::ip_bets);
  const Player bettor = flop_bettor(settings);
  QString words = is_by_rule ? tr("%1 bets 25% or 35%, %2 calls")
                                   .arg(qt_text(seats[bettor]), qt_text(seats[opponent_of(bettor)]))
                             : MoveWords::flop_line(moves, seats);
  if (settings.flop_play == FlopPlay::free) words = tr("%1, on a free flop").arg(words);
  return tr("%1, %2").arg(words, TurnWords::rake(settings.spot.rake));
}

QStringList StudyWords::settings(const std::string& basis, bool whole_ranges) {
  QStringList lines;
  for (const std::string_view line : split(basis, "\n")) {
    const QString text = qt_text(std::string(line));
    const QString name = text.section('=', 0, 0);
    lines
        << (whole_ranges && (name == "oop" || name == "ip")
                ? tr("The %1 range %2").arg(name.toUpper(), text.section('=', 1).replace(",", ", "))
                : capitalized(translated(describe_basis_line(line)).remove('"')));
  }
  return lines;
}

std::vector<Sentences::Line> StudyWords::sentences(const std::vector<Finding>& findings) {
  std::vector<Sentences::Line> lines(findings.size());
  std::ranges::transform(findings, lines.begin(), [](const Finding& finding) {
    return Sentences::Line{translated(finding.sentence),
                           finding.is_claim ? Tone::plain : Tone::quiet};
  });
  return lines;
}

}  // namespace explorer::ui
