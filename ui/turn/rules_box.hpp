#pragma once

#include <map>

#include "core/holdem/factors.hpp"
#include "ui/common/inputs.hpp"
#include "ui/common/layout.hpp"

class QCheckBox;

namespace explorer::ui {

// The wheel switch and the rag rule.
class RulesBox : public Form {
  Q_OBJECT

 public:
  explicit RulesBox(Inputs& inputs);
  holdem::FactorRules rules() const;

 signals:
  void changed();

 private:
  QCheckBox* wheel_;
  std::map<holdem::Factor, QCheckBox*> rag_;
};

}  // namespace explorer::ui
