#pragma once

#include <QTranslator>
#include <cstdint>

#include "core/common/names.hpp"

namespace explorer::ui {

enum class Language : std::uint8_t { system, english, japanese };
inline constexpr Names<Language, 3> kLanguages{{"system", "en", "ja"}};

// Puts the application in a language while it lives. Widgets made earlier keep their words.
class Translation {
 public:
  explicit Translation(Language language);

 private:
  QTranslator ours_;
  QTranslator qts_;  // For the standard buttons and the file dialog.
};

}  // namespace explorer::ui
