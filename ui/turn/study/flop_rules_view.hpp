#pragma once

#include "ui/design/field.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/turn/study/cost_words.hpp"
#include "ui/turn/study/study_part.hpp"

namespace explorer::ui {

// One flop size always, against two by texture, over the study's flops.
class FlopRulesView : public StudyPart {
  Q_OBJECT

 public:
  using Priced = decltype(FlopRulesModel::costs)::Answer;

  explicit FlopRulesView(TurnModel& model);

  // Each needs some flops to be priced.
  static QString verdict_of(const Priced& priced);
  static QString detail_of(const Priced& priced);
  static Table means_of(const Priced& priced);

 protected:
  void refresh() override;

 private:
  Panel* make_controls();
  bool has_costs();
  static CostWords words_of(const Priced& priced);
  static Table flops_of(const Priced& priced);

  FlopRulesModel& rules_;
  Answer* answer_;
  TableView* means_;
  TableView* flops_;
  Panel* flops_panel_ = nullptr;
  Field* accuracy_;
  QWidget* solve_;
};

}  // namespace explorer::ui
