#pragma once

#include <map>

#include "ui/video_poker/scene.hpp"

class QCheckBox;

namespace explorer::ui {

class Choice;
class LineChart;
class TableView;

class CurveView : public PokerView {
  Q_OBJECT

 public:
  explicit CurveView(Inputs& inputs);

 protected:
  void refresh(const PokerScene& scene) override;

 private:
  void digest_reasons(const PokerScene& scene);

  Choice* mode_;
  QCheckBox* whole_;
  LineChart* chart_;
  TableView* table_;

  // These do not depend on the sliders, so they are kept between steps.
  std::shared_ptr<const video_poker::Reasons> digested_;
  std::map<double, QString> main_reasons_;
  std::vector<video_poker::Overtake> big_steps_;
};

}  // namespace explorer::ui
