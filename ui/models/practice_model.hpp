#pragma once

#include "core/practice/logbook.hpp"
#include "core/practice/summary.hpp"
#include "core/practice/trainer.hpp"
#include "ui/models/task.hpp"

namespace explorer::ui {

// The question in hand and the history behind it, for whichever drill a tab gives. The next
// question is dealt while this one is thought about, and the history is written as answers come.
class PracticeModel : public QObject {
  Q_OBJECT

 public:
  struct Asked {
    practice::DrillPointer drill;
    practice::Dealt dealt;
    int number = 0;  // No two have the same.
    std::optional<practice::Choice> given;

    // Of the given answer among the question's choices, if it is one of them.
    std::optional<std::size_t> given_place() const;
    // The drill says which kind it is.
    template <typename Question>
    const Question& as() const {
      return dynamic_cast<const Question&>(*dealt.question);
    }
  };
  struct Standing {
    practice::Subject subject;
    std::shared_ptr<const practice::Schedule> schedule;
    practice::Summary summary;
    practice::Progress progress;
    int all_answers = 0;
    std::optional<Message> trouble;  // With the history's file.
  };

  explicit PracticeModel(TabModel& tab);
  ~PracticeModel() override;

  // `drill` is what `source` has, or null while that is stale.
  void follow(Work& source, const practice::DrillPointer* drill);

  bool awaits_answer() const { return !asked.is_stale() && !asked.value()->given; }
  bool is_answered() const { return !asked.is_stale() && asked.value()->given; }
  // These do nothing out of turn.
  void answer(const practice::Choice& choice);
  void go_on();

  // Null unless it is of the subject of the question in hand.
  const Standing* standing() const;
  void read_again();  // Another window may have changed the history.
  QString history_path() const { return path_; }
  void clear_history(bool of_every_subject);
  void export_history(const QString& path);
  void set_history_aside();  // A file that cannot be read, so that a new one can begin.
  void seed(std::uint64_t seed) { random_.seed(seed); }

  ChoiceInput<practice::Dealing> dealing;
  ChoiceInput<std::optional<int>> recent;  // The answers that the summary is of.
  Snapshot<Asked> asked;
  Work summarized;

 signals:
  void failed(const QString& path, const explorer::Error& error);

 private:
  struct DealRequest {
    practice::DrillPointer drill;
    practice::Dealing dealing;
    int number = 0;
    std::uint64_t seed = 0;
    std::shared_ptr<const practice::Schedule> schedule;
    std::optional<practice::Dealt> unanswered;

    bool operator==(const DealRequest& other) const {
      return drill == other.drill && dealing == other.dealing && number == other.number;
    }
  };
  struct ReadRequest {
    practice::Subject subject;
    std::optional<int> recent;
    int revision = 0;

    bool operator==(const ReadRequest&) const = default;
  };

  void take_drill(const practice::DrillPointer& drill);
  void follow_history();
  void deal_ahead();

  TabModel& tab_;
  QString path_;
  std::shared_ptr<practice::Logbook> logbook_;
  practice::Random random_{std::random_device()()};
  practice::DrillPointer drill_;
  std::shared_ptr<const practice::Schedule> schedule_;
  bool wants_question_ = true;
  int next_number_ = 0;
  int revision_ = 0;  // Of the history.
  Task<DealRequest, practice::Dealt> next_;
  Task<ReadRequest, Standing> standing_;
  Job clearing_;
  Job exporting_;
};

}  // namespace explorer::ui
