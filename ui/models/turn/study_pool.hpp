#pragma once

#include "core/holdem/study/regression.hpp"
#include "ui/models/turn/open_study.hpp"

namespace explorer::ui {

// A study's flops at one moment, and how they are to be fitted.
struct StudyPool {
  static StudyPool of(const OpenStudy& study, const holdem::Model& model) {
    return {study.path(), study.flops(), study.progress().total, model};
  }

  std::vector<const holdem::StudyFlop*> pointers() const {
    std::vector<const holdem::StudyFlop*> plain(flops.size());
    std::ranges::transform(flops, plain.begin(), [](const auto& flop) { return flop.get(); });
    return plain;
  }
  holdem::Regression fit() const {
    return flops.empty() ? holdem::Regression() : regress(pointers(), model);
  }
  bool operator==(const StudyPool&) const = default;

  QString path;
  StudyFlops flops;
  int planned = 0;  // With those that still wait.
  holdem::Model model;
};

}  // namespace explorer::ui
