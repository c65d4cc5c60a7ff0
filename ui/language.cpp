#include "ui/language.hpp"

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

// On a system set to another language, kanji would otherwise take their Chinese shapes.
void prefer_japanese_glyphs() {
  QFont font = QApplication::font();
  QStringList families{QFontInfo(font).family()};
  families << "Noto Sans CJK JP" << "Yu Gothic UI" << "Hiragino Sans";
  font.setFamilies(families);
  QApplication::setFont(font);
}

}  // namespace

Translation::Translation(Language language) {
  if (language == Language::english || (language == Language::system && !system_prefers_japanese()))
    return;
  prefer_japanese_glyphs();
  if (qts_.load("qtbase_ja", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
    QApplication::installTranslator(&qts_);
  if (ours_.load(":/strategy-explorer_ja.qm")) QApplication::installTranslator(&ours_);
}

}  // namespace explorer::ui
