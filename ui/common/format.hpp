#pragma once

#include <QString>

#include "core/cards/card.hpp"

namespace explorer::ui {

// In the window's language.
QString translated(const Message& message);
// A line each, and past `most` only how many more there are.
QString translated(const std::vector<Message>& messages, int most);
QString described(const Error& error);  // With its field, for errors in files.

inline QString qt_text(const std::string& text) { return QString::fromStdString(text); }

// Both languages write 1,234.5.
QString fixed(double value, int decimals);
QString signed_fixed(double value, int decimals);
QString percent(double fraction, int decimals);
QString plain_number(double value);  // All its digits, and no commas.
QString short_number(double value);  // With commas, and decimals only where it is small.

QString capitalized(QString text);
QString in_two_lines(QString text);  // For a narrow column's header.
// For a menu, or a label with a buddy, which would take an ampersand for the mark of a shortcut.
QString without_shortcuts(QString text);

QString suit_sign(Suit suit);
QString card_text(Card card);  // "A♠"
QString cards_text(std::span<const Card> cards);

// A tooltip that wraps, and shows markup in the text as it was typed.
QString tooltip(const QString& text);

}  // namespace explorer::ui
