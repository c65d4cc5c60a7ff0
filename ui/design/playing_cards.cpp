#include "ui/design/playing_cards.hpp"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QScreen>
#include <QStyleOption>
#include <algorithm>
#include <map>

#include "ui/common/format.hpp"
#include "ui/design/painting.hpp"
#include "ui/design/panel.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {
namespace {

constexpr int kCardGap = 3;

}  // namespace

void paint_face(QPainter& painter, const QRect& area, const Face& face) {
  using enum Face::State;
  if (face.rank.isEmpty()) return;
  painter.save();
  if (face.state == barred) painter.setOpacity(0.2);
  if (face.state == open) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::outline(), 1, Qt::DashLine));
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
  } else {
    const bool is_chosen = face.state == chosen;
    paint_box(painter, area, 4, is_chosen ? theme::soft_accent() : theme::surface(),
              is_chosen ? theme::accent() : theme::outline(), is_chosen ? 2 : 1);
  }
  const QColor ink = face.suit            ? theme::suit(*face.suit)
                     : face.state == open ? theme::quiet_text()
                                          : theme::text();
  const int half = area.height() / 2;
  painter.setFont(theme::font(std::max(tokens::kCaptionText, area.height() * 3 / 8),
                              face.state == open ? QFont::Normal : QFont::Bold));
  paint_text(painter, face.suit ? area.adjusted(0, 3, 0, -half) : area, Qt::AlignHCenter, face.rank,
             ink);
  if (face.suit)
    paint_text(painter, area.adjusted(0, half - 3, 0, -2), Qt::AlignHCenter, suit_sign(*face.suit),
               ink);
  painter.restore();
}

Face Face::of(Card card, State state) {
  if (card.is_joker()) return {card_text(card), {}, state};
  return {card_text(card).left(1), card.suit(), state};
}

std::vector<Face> faces_of(std::span<const Card> cards) {
  std::vector<Face> faces;
  for (const Card card : cards) faces.push_back(Face::of(card));
  return faces;
}

PlayingCards::PlayingCards(const QString& id, const QString& name, Size size) {
  set_size(size);
  setObjectName(id);
  setAccessibleName(name);
  setFocusPolicy(Qt::TabFocus);
  setCursor(Qt::PointingHandCursor);
}

void PlayingCards::set_size(Size size) {
  const QSize card = size == Size::huge    ? QSize(58, 80)
                     : size == Size::large ? QSize(38, 52)
                                           : kSmallCard;
  if (std::exchange(card_, card) != card) faces_.clear();
}

void PlayingCards::set_faces(const std::vector<Face>& faces, int columns) {
  if (std::exchange(faces_, faces) == faces) return;
  const int count = std::max(1, static_cast<int>(faces.size()));
  columns_ = columns > 0 ? columns : count;
  current_ = std::min(current_, count - 1);
  setFixedSize(place_of(columns_ - 1).right() + 1, place_of(count - 1).bottom() + 1);
  QStringList names;
  for (const Face& face : faces)
    names << face.rank + (face.suit ? suit_sign(*face.suit) : QString());
  setAccessibleDescription(names.join(' '));
  update();
}

QRect PlayingCards::place_of(int index) const {
  return {QPoint(index % columns_ * (card_.width() + kCardGap),
                 index / columns_ * (card_.height() + kCardGap)),
          card_};
}

PlayingCards* PlayingCards::only_to_look_at() {
  setFocusPolicy(Qt::NoFocus);
  setAttribute(Qt::WA_TransparentForMouseEvents);
  unsetCursor();
  return this;
}

void PlayingCards::offer(int index, const std::vector<Face>& faces, int columns,
                         const std::function<void(int)>& take) {
  offer_under(this, place_of(index), faces, columns, take);
}

void PlayingCards::offer_under(QWidget* owner, const QRect& place, const std::vector<Face>& faces,
                               int columns, const std::function<void(int)>& take) {
  auto* cards = new PlayingCards("card-picker", tr("Cards to pick from"), Size::small);
  cards->set_faces(faces, columns);
  auto* popup = new Panel(cards);
  popup->setParent(owner, Qt::Popup);
  popup->setAttribute(Qt::WA_DeleteOnClose);
  popup->adjustSize();
  const QPoint under = owner->mapToGlobal(place.bottomLeft()) + QPoint(0, tokens::kTight);
  const QRect room = owner->screen()->availableGeometry();
  popup->move(std::min(under.x(), room.right() - popup->width()),
              std::min(under.y(), room.bottom() - popup->height()));
  connect(cards, &PlayingCards::picked, popup, [popup, take](int choice) {
    popup->close();
    take(choice);
  });
  popup->show();
  cards->setFocus();
}

void PlayingCards::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  for (int index = 0; index < std::ssize(faces_); ++index)
    paint_face(painter, place_of(index), faces_[index]);
  if (hasFocus()) paint_box(painter, place_of(current_), 4, {}, theme::text(), 2);
}

void PlayingCards::pick(int index) {
  if (index < std::ssize(faces_) && !faces_[index].rank.isEmpty() &&
      faces_[index].state != Face::State::barred)
    emit picked(index);
}

void PlayingCards::mousePressEvent(QMouseEvent* event) {
  for (int index = 0; index < std::ssize(faces_); ++index) {
    if (event->button() != Qt::LeftButton || !place_of(index).contains(event->pos())) continue;
    pick(current_ = index);
    return;
  }
}

void PlayingCards::keyPressEvent(QKeyEvent* event) {
  const std::map<int, int> steps{
      {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns_}, {Qt::Key_Down, columns_}};
  if (const auto step = steps.find(event->key()); step != steps.end()) {
    if (const int next = current_ + step->second; next >= 0 && next < std::ssize(faces_))
      current_ = next;
    update();
  } else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return) {
    pick(current_);
  } else {
    event->ignore();
  }
}

std::optional<Card> DeckLayout::card_at(int row, int column) const {
  const Card card(column == kRankCount ? kDeckSize + row
                                       : kDeckSize - 1 - column * kSuitCount - row);
  return card.index() < size ? std::optional(card) : std::nullopt;
}

std::vector<Face> DeckLayout::faces(std::span<const Card> marked, Face::State mark) const {
  std::vector<Face> all(kSuitCount * columns());
  for (int index = 0; index < std::ssize(all); ++index) {
    if (const auto card = card_at(index))
      all[index] =
          Face::of(*card, std::ranges::count(marked, *card) > 0 ? mark : Face::State::plain);
  }
  return all;
}

}  // namespace explorer::ui
