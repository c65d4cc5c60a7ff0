#include "ui/design/buttons.hpp"

namespace explorer::ui {

QPushButton* button(const QString& id, const QString& text, QObject* context,
                    const std::function<void()>& action) {
  auto* made = new QPushButton(text);
  made->setObjectName(id);
  made->setAutoDefault(false);
  QObject::connect(made, &QPushButton::clicked, context, action);
  return made;
}

QPushButton* link(const QString& id, const QString& text, QObject* context,
                  const std::function<void()>& action) {
  QPushButton* made = button(id, text, context, action);
  made->setFlat(true);
  made->setCursor(Qt::PointingHandCursor);
  made->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  return made;
}

QPushButton* pill(const QString& id, const QString& text, QObject* context,
                  const std::function<void()>& action) {
  QPushButton* made = button(id, text, context, action);
  made->setCheckable(true);
  return made;
}

}  // namespace explorer::ui
