#include "ui/common/format.hpp"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <cmath>

#include "core/common/numbers.hpp"

namespace explorer::ui {

QString translated(const Message& message) {
  return qt_text(message.text([](const char* code, const char* pattern) {
    return QCoreApplication::translate(code, pattern).toStdString();
  }));
}

QString translated(const std::vector<Message>& messages, int most) {
  QStringList lines;
  for (const Message& message : messages) {
    if (lines.size() == most) break;
    lines << translated(message);
  }
  if (std::ssize(messages) > most)
    lines << translated(
        Message("further-notes", "Further notes: %1.").with(std::ssize(messages) - most));
  return lines.join('\n');
}

QString described(const Error& error) {
  return (error.field.empty() ? QString() : qt_text(error.field) + ": ") + translated(error.cause);
}

QString fixed(double value, int decimals) {
  static const QLocale english(QLocale::English);
  const bool rounds_to_zero = std::abs(value) < 0.5 * std::pow(10.0, -decimals);
  return english.toString(rounds_to_zero ? 0.0 : value, 'f', decimals);
}

QString signed_fixed(double value, int decimals) {
  const QString text = fixed(value, decimals);
  return value > 0 && text != fixed(0, decimals) ? '+' + text : text;
}

QString percent(double fraction, int decimals) { return fixed(100 * fraction, decimals) + '%'; }

QString plain_number(double value) { return qt_text(format_number(value)); }

QString short_number(double value) {
  QString text = fixed(value, std::abs(value) < 1000 ? 3 : 0);
  while (text.contains('.') && (text.endsWith('0') || text.endsWith('.'))) text.chop(1);
  return text;
}

QString capitalized(QString text) { return text.replace(0, 1, text.left(1).toUpper()); }

QString in_two_lines(QString text) {
  // In Japanese a kicker starts the second line, and a particle must not.
  static const QRegularExpression joint("＋|(?<=の).");
  if (const qsizetype at = text.lastIndexOf(joint); at > 0) return text.insert(at, '\n');
  const qsizetype middle = text.size() / 2;
  const qsizetype space = text.lastIndexOf(' ', middle + 2);
  if (space >= 0) return text.replace(space, 1, '\n');
  // Japanese has no spaces. These words end the long names of hands.
  static const QRegularExpression ending("カード|フラッシュ|ロイヤル|デュース");
  const qsizetype last_word = text.lastIndexOf(ending);
  return last_word > 0 ? text.insert(last_word, '\n') : text;
}

QString without_shortcuts(QString text) { return text.replace('&', "&&"); }

QString suit_sign(Suit suit) { return QStringView(u"♣♦♥♠")[index_of(suit)]; }

QString card_text(Card card) {
  if (card.is_joker()) return qt_text(to_string(card));
  return QChar(kRankLetters[index_of(card.rank())]) + suit_sign(card.suit());
}

QString cards_text(std::span<const Card> cards) {
  QStringList names;
  for (const Card card : cards) names << card_text(card);
  return names.join(' ');
}

QString tooltip(const QString& text) {
  return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

}  // namespace explorer::ui
