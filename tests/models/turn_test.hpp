#pragma once

#include "tests/support/settle.hpp"
#include "ui/models/turn/turn_model.hpp"

namespace explorer::test {

using Phase = ui::SolveModel::Phase;
using Source = ui::TurnFigures::Source;

// With ranges small enough to solve at once.
class TurnModels : public testing::Test {
 protected:
  TurnModels() {
    model_.oop.text.type("QQ+,AKs,65s");
    model_.ip.text.type("77,KQs,JJ,43s");
    settle_jobs(runner_);
  }

  const ui::TurnFigures& figures() const { return model_.figures.value().value(); }
  ui::TextInput& setting(holdem::SolveSetting which) const {
    return *model_.situation.settings().at(which);
  }

  void wait_for_solve() {
    wait_until([this] { return model_.solve.phase() == Phase::solved; });
    settle_jobs(runner_);
  }
  void outlast_the_pause() {
    QTest::qWait(ui::SolveModel::kPauseMs + 100);
    settle_jobs(runner_);
  }
  void paste_report() {
    ASSERT_TRUE(model_.take_pasted(QString::fromStdString(data_bytes("Ks7d2c-header.tsv"))));
    settle_jobs(runner_);
  }
  void open_study(const std::string& name) {
    model_.studies.study.open(
        QString::fromStdString(home_.write(name, data_bytes("version-1/" + name))));
    settle_jobs(runner_);
  }

  Home home_;
  ui::JobRunner runner_;
  ui::TurnModel model_{runner_};
};

}  // namespace explorer::test
