#pragma once

#include <QWidget>
#include <functional>
#include <optional>

#include "core/cards/card.hpp"

namespace explorer::ui {

// One place in a row of cards.
struct Face {
  enum class State : std::uint8_t {
    plain,
    chosen,
    barred,  // It cannot be picked.
    open,    // No card yet: a click adds one.
  };

  QString rank;
  std::optional<Suit> suit;
  State state = State::plain;

  static Face of(Card card, State state = State::plain);
  static Face open_place() { return {"+", {}, State::open}; }
  bool operator==(const Face&) const = default;
};

inline constexpr QSize kSmallCard(26, 34);

std::vector<Face> faces_of(std::span<const Card> cards);
void paint_face(QPainter& painter, const QRect& area, const Face& face);

// Every card in the window that is not text in a table. Cards are picked by a click, or by the
// arrows and Space.
class PlayingCards : public QWidget {
  Q_OBJECT

 public:
  enum class Size : std::uint8_t { small, large, huge };

  PlayingCards(const QString& id, const QString& name, Size size);

  // In rows of `columns`, or else in one.
  void set_faces(const std::vector<Face>& faces, int columns = 0);
  const std::vector<Face>& faces() const { return faces_; }
  void set_size(Size size);  // For the next faces.
  QRect place_of(int index) const;
  PlayingCards* only_to_look_at();  // It takes neither the mouse nor the keyboard.

  // Opens more cards under one of these, to pick one from.
  void offer(int index, const std::vector<Face>& faces, int columns,
             const std::function<void(int)>& take);
  static void offer_under(QWidget* owner, const QRect& place, const std::vector<Face>& faces,
                          int columns, const std::function<void(int)>& take);

 signals:
  void picked(int index);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void pick(int index);

  std::vector<Face> faces_;
  QSize card_;
  int columns_ = 1;
  int current_ = 0;
};

// The deck as it is laid out: a row for each suit from spades down, each from the ace down. Jokers
// end the first rows.
struct DeckLayout {
  int size = kDeckSize;

  int columns() const { return kRankCount + (size > kDeckSize ? 1 : 0); }
  std::optional<Card> card_at(int row, int column) const;
  std::optional<Card> card_at(int index) const {
    return card_at(index / columns(), index % columns());
  }
  std::vector<Face> faces(std::span<const Card> marked, Face::State mark) const;
};

}  // namespace explorer::ui
