#pragma once

#include "core/holdem/study/findings.hpp"
#include "ui/design/sentences.hpp"
#include "ui/models/turn/study_pool.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

struct StudyWords {
  Q_DECLARE_TR_FUNCTIONS(StudyWords)

 public:
  static QString file_filter() { return tr("Studies (*.study *.sqlite *.db);;All files (*)"); }
  static QString name(const QString& path);
  // Which of the equities it is, and in what unit.
  static TurnWords::Style style(const holdem::Subject& subject, holdem::Measure measure);
  static QString figure(const holdem::Subject& subject, holdem::Measure measure);  // "BB's EV"
  static QString model(const holdem::Model& model);
  // The study, its flops and the model, for a title.
  static QString pool(const StudyPool& pool);

  static QString line(const holdem::StudySettings& settings);  // "BB bets 33%, BTN calls"
  // A line each. With `whole_ranges`, none is cut short.
  static QStringList settings(const std::string& basis, bool whole_ranges = false);

  static std::vector<Sentences::Line> sentences(const std::vector<holdem::Finding>& findings);
};

}  // namespace explorer::ui
