#pragma once

#include "core/blackjack/counting/counting.hpp"
#include "core/blackjack/setup.hpp"
#include "ui/common/field.hpp"
#include "ui/common/job.hpp"
#include "ui/common/page.hpp"

class QSlider;

namespace explorer::ui {

class BarChart;
class Choice;
class LineChart;
class TableView;

struct CountingScene {
  blackjack::Setup setup;
  blackjack::Shoe shuffled_shoe;
};

class CountingView : public SceneView<CountingScene> {
  Q_OBJECT

 public:
  CountingView(JobRunner& runner, Inputs& inputs);

 signals:
  void shoe_chosen(const blackjack::Shoe& shoe);

 protected:
  void refresh(const CountingScene& scene) override;

 private:
  blackjack::Tags tags() const;
  const blackjack::CountPoint* point() const;
  void show_removal(const Result<blackjack::RemovalEffects>& effects);
  void show_counts(Result<blackjack::CountTable> table);
  void show_count();

  Job* job_;
  blackjack::CountTable table_;
  Choice* system_;
  ValueField<blackjack::Tags>* own_tags_;
  Note* problem_;
  BarChart* removal_;
  TableView* correlations_;
  QSlider* count_;
  Note* count_note_;
  QWidget* use_shoe_;
  LineChart* edge_;
  TableView* changes_;
};

}  // namespace explorer::ui
