#pragma once

#include <QCoreApplication>

#include "ui/design/article.hpp"
#include "ui/models/turn/study_model.hpp"

namespace explorer::ui {

// A study as something to publish, in the window's language.
class StudyArticle {
  Q_DECLARE_TR_FUNCTIONS(StudyArticle)

 public:
  // Of the last regression. A comparison and the flop rules join it if they are current.
  static Article of(const StudyModel& studies);

 private:
  explicit StudyArticle(const StudyModel& studies);

  void add_findings();
  void add_settings();
  void add_fit(holdem::Measure measure);
  void add_bets();
  void add_comparison();
  void add_flop_rules();
  void add_heading(const QString& text) { article_.blocks.emplace_back(Article::Heading{text}); }
  void add_text(const QString& text) { article_.blocks.emplace_back(Article::Paragraph{text}); }

  const StudyModel& studies_;
  const StudyPool& pool_;
  const holdem::Regression& regression_;
  Article article_;
};

}  // namespace explorer::ui
