#pragma once

#include <QPushButton>
#include <QString>
#include <functional>

class QPushButton;

namespace explorer::ui {

QPushButton* button(const QString& id, const QString& text, QObject* context,
                    const std::function<void()>& action);
// A quiet one, in the accent's colour.
QPushButton* link(const QString& id, const QString& text, QObject* context,
                  const std::function<void()>& action);
// One of a few choices that are all in sight. Its owner checks it.
QPushButton* pill(const QString& id, const QString& text, QObject* context,
                  const std::function<void()>& action);

}  // namespace explorer::ui
