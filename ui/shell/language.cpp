#include "ui/shell/language.hpp"

#include <QApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace explorer::ui {
namespace {

bool system_prefers_japanese() {
  for (const QString& name : QLocale::system().uiLanguages()) {
    const QLocale::Language language = QLocale(name).language();
    if (language == QLocale::Japanese) return true;
    if (language == QLocale::English) return false;
  }
  return false;
}

}  // namespace

Translation::Translation(Language language) {
  if (language == Language::english || (language == Language::system && !system_prefers_japanese()))
    return;
  if (qts_.load("qtbase_ja", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
    QApplication::installTranslator(&qts_);
  if (ours_.load(":/strategy-explorer_ja.qm")) QApplication::installTranslator(&ours_);
}

}  // namespace explorer::ui
