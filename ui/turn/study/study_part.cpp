#include "ui/turn/study/study_part.hpp"

#include "ui/page/bindings.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

bool StudyPart::has_flops() {
  const OpenStudy& study = studies_.study;
  if (!study.flops().empty()) return true;
  if (study.is_busy()) {
    show_need({study.is_loaded() ? tr("Computing the first flop…") : tr("Reading the study…")});
  } else {
    show_need_of_study(tr("The study has no finished flops"), tr("Start or open a study."));
  }
  return false;
}

bool StudyPart::has_fit() {
  if (!has_flops()) return false;
  const auto& answer = studies_.regression.answer();
  if (!answer || (answer->value.rows == 0 && studies_.regression.is_stale())) {
    show_need_of(studies_.regression);
  } else if (answer->value.rows == 0) {
    show_need_of_study(tr("There are no flops to fit"),
                       tr("Widen the study's filters on the left, or start another study."));
  }
  return !has_need();
}

void StudyPart::show_need_of_study(const QString& sentence, const QString& reason) {
  show_need({sentence, reason, tr("New study…"), [this] { emit new_study_wanted(); }});
}

Choice* StudyPart::measure_choice(const QString& id) {
  Choice* choice = choice_for(studies_.measure, [](holdem::Measure each) {
    return tr("What moves: %1").arg(TurnWords::measure(each).name);
  });
  choice->setObjectName(id);
  return choice->as_title(tr("Measure"));
}

}  // namespace explorer::ui
