#include "ui/practice/reply_buttons.hpp"

#include <QGridLayout>

#include "core/common/assert.hpp"
#include "ui/common/format.hpp"
#include "ui/design/buttons.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {

QShortcut* drill_key(QWidget* owner, const QList<QKeySequence>& keys,
                     std::function<void()> action) {
  auto* shortcut = new QShortcut(owner);
  shortcut->setKeys(keys);
  shortcut->setAutoRepeat(false);
  QObject::connect(shortcut, &QShortcut::activated, owner, std::move(action));
  return shortcut;
}

ReplyButtons::ReplyButtons(const QString& id, int most, int columns) {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setSpacing(tokens::kTight);
  for (int place = 0; place < most; ++place) {
    const auto act = [this, place] { choose(place); };
    QPushButton* made =
        buttons_.emplace_back(button(id + '-' + QString::number(place + 1), {}, this, act));
    made->setFocusPolicy(Qt::TabFocus);
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    made->hide();
    grid->addWidget(made, place / columns, place % columns);
    keys_.push_back(drill_key(made, {}, act));
  }
}

void ReplyButtons::set_replies(const std::vector<Reply>& replies,
                               std::optional<std::size_t> given) {
  EXPLORER_ASSERT(replies.size() <= buttons_.size());
  replies_ = replies;
  for (std::size_t place = 0; place < buttons_.size(); ++place) {
    QPushButton* each = buttons_[place];
    each->setVisible(place < replies.size());
    if (place >= replies.size()) continue;
    const auto& [key, text, choice] = replies[place];
    each->setText(without_shortcuts(key.isEmpty() ? text : tr("%1 (%2)").arg(text, key)));
    each->setEnabled(choice && (!given || given == choice));
    keys_[place]->setKey(QKeySequence(key));
  }
}

void ReplyButtons::choose(std::size_t place) {
  if (place < replies_.size() && replies_[place].choice) emit chosen(*replies_[place].choice);
}

}  // namespace explorer::ui
