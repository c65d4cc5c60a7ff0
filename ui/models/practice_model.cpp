#include "ui/models/practice_model.hpp"

#include <QDir>
#include <QFile>

#include "core/common/csv.hpp"
#include "core/common/files.hpp"
#include "ui/common/files.hpp"

namespace explorer::ui {
namespace {

using namespace practice;

PracticeModel::Standing read_standing(Logbook& logbook, const Subject& subject,
                                      std::optional<int> recent) {
  const auto [answers, trouble] = logbook.read(subject);
  return {subject,
          std::make_shared<const Schedule>(answers),
          summarize(answers, recent),
          progress_of(answers),
          static_cast<int>(answers.size()),
          trouble};
}

// The columns of `practice export`, as Excel needs them to read Japanese.
QByteArray history_as_csv(const std::vector<Entry>& entries) {
  std::string text =
      "\xEF\xBB\xBF"
      "drill,time,question,answer,cost,unit,right,topic,weight,subject\r\n";
  for (const auto& [subject, answer] : entries) {
    text += write_csv_record({subject->drill, practice::to_string(answer.time), answer.question,
                              answer.answer, format_number(answer.cost), subject->unit,
                              answer.is_right ? "1" : "0", answer.topic,
                              format_number(answer.weight), subject->title}) +
            "\r\n";
  }
  return QByteArray::fromStdString(text);
}

}  // namespace

std::optional<std::size_t> PracticeModel::Asked::given_place() const {
  if (!given) return std::nullopt;
  const std::vector<Choice>& choices = dealt.question->choices;
  const auto found = std::ranges::find(choices, given->text, &Choice::text);
  return found == choices.end() ? std::nullopt : std::optional(found - choices.begin());
}

PracticeModel::PracticeModel(TabModel& tab)
    : dealing(tab.inputs(), "practice-dealing",
              {{"leaning", Dealing::leaning}, {"as-the-game", Dealing::as_the_game}}),
      recent(tab.inputs(), "practice-recent",
             {{"100", 100}, {"500", kUsualRecentAnswers}, {"2000", 2000}, {"all", std::nullopt}}),
      tab_(tab),
      path_(QDir(settings_folder()).filePath(kHistoryFileName)),
      logbook_(std::make_shared<Logbook>(path_from_utf8(path_.toStdString()))),
      next_(tab,
            [](const DealRequest& request, const auto& run) {
              Random random(request.seed);
              return deal(*request.drill, *request.schedule, request.dealing, random,
                          request.unanswered ? &*request.unanswered : nullptr, run.stop);
            }),
      standing_(tab,
                [logbook = logbook_](const ReadRequest& request, const auto&) {
                  return read_standing(*logbook, request.subject, request.recent);
                }),
      clearing_(tab.runner()),
      exporting_(tab.runner()) {
  recent.show(kUsualRecentAnswers);
}

// The last answers may still wait for a worker. If they cannot be written, the view has said so.
PracticeModel::~PracticeModel() { std::ignore = logbook_->write(); }

void PracticeModel::follow(Work& source, const DrillPointer* drill) {
  if (next_.needs({}, {&source})) take_drill(*drill);
  if (drill_) follow_history();
  if (drill != nullptr) deal_ahead();
  asked.needs({}, {wants_question_ ? static_cast<Work*>(&next_) : &source});
  summarized.needs({}, {&source, &standing_});
}

void PracticeModel::take_drill(const DrillPointer& drill) {
  if (drill == drill_) return;
  if (!drill_ || !is_same_subject(drill_->subject(), drill->subject()))
    schedule_ = std::make_shared<const Schedule>();
  drill_ = drill;
  wants_question_ = true;
}

void PracticeModel::follow_history() {
  const ReadRequest wanted{drill_->subject(), recent.value(), revision_};
  // A file that is slow to answer would never be heard from if each answer began anew.
  if (!standing_.is_running()) standing_.want(wanted);
  if (standing_.answer() && standing_.answer()->request == wanted)
    schedule_ = standing_.answer()->value.schedule;
}

void PracticeModel::deal_ahead() {
  const auto want_next = [this] {
    const bool is_in_hand = !wants_question_ && !asked.value()->given;
    Random copy = random_;
    next_.want({drill_, dealing.value(), next_number_, copy(), schedule_,
                is_in_hand ? std::optional(asked.value()->dealt) : std::nullopt});
  };
  want_next();
  if (!wants_question_ || next_.current() == nullptr) return;
  asked.set({drill_, *next_.current(), next_number_++});
  wants_question_ = false;
  random_.discard(1);
  want_next();
}

void PracticeModel::answer(const Choice& choice) {
  if (!awaits_answer()) return;
  Asked answered = *asked.value();
  answered.given = choice;
  const Answer scored = score(answered.dealt, choice,
                              std::chrono::floor<Time::duration>(std::chrono::system_clock::now()));
  asked.set(std::move(answered));
  logbook_->add(drill_->subject(), scored);

  // The next deal does not wait for the file.
  Schedule later = *schedule_;
  later.note(scored);
  schedule_ = std::make_shared<const Schedule>(std::move(later));
  read_again();
}

void PracticeModel::go_on() {
  if (!asked.value() || !asked.value()->given) return;
  wants_question_ = true;
  tab_.update();
}

const PracticeModel::Standing* PracticeModel::standing() const {
  const auto& answer = standing_.answer();
  return answer && asked.value() &&
                 is_same_subject(answer->value.subject, asked.value()->drill->subject())
             ? &answer->value
             : nullptr;
}

void PracticeModel::read_again() {
  ++revision_;
  tab_.update();
}

void PracticeModel::clear_history(bool of_every_subject) {
  if (!of_every_subject && !asked.value()) return;
  const auto only =
      of_every_subject ? std::nullopt : std::optional(asked.value()->drill->subject());
  clearing_.run([logbook = logbook_, only](const std::stop_token&) { return logbook->clear(only); },
                [this](const Result<void>& cleared) {
                  if (!cleared) emit failed(path_, cleared.error());
                  read_again();
                });
}

void PracticeModel::set_history_aside() {
  if (QFile file(path_); !file.rename(name_for_unread(path_)))
    emit failed(path_, {{}, Message::verbatim(file.errorString().toStdString())});
  read_again();
}

void PracticeModel::export_history(const QString& path) {
  using Failure = std::optional<std::pair<QString, Error>>;
  exporting_.run(
      [logbook = logbook_, from = path_, path](const std::stop_token&) -> Failure {
        const Result<std::vector<Entry>> entries = logbook->read_all();
        if (!entries) return std::pair(from, entries.error());
        const Result<void> written = write_atomically(path, history_as_csv(*entries));
        return written ? Failure() : std::pair(path, written.error());
      },
      [this](const Failure& failure) {
        if (failure) emit failed(failure->first, failure->second);
      });
}

}  // namespace explorer::ui
