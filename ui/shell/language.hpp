#pragma once

#include <QTranslator>

#include "ui/models/workspace/preferences.hpp"

namespace explorer::ui {

// Puts the application in a language while it lives. Widgets made earlier keep their words.
class Translation {
 public:
  explicit Translation(Language language);

 private:
  QTranslator ours_;
  QTranslator qts_;  // For the standard buttons and the file dialog.
};

}  // namespace explorer::ui
