#pragma once

#include <QBoxLayout>
#include <QWidget>

#include "ui/design/tokens.hpp"

class QBoxLayout;
class QLayout;

namespace explorer::ui {

// A widget or a layout, with its share of spare room. An empty one is a gap that takes the room.
struct Part {
  Part() = default;
  Part(QWidget* part, int share = 0) : widget(part), stretch(share) {}
  Part(QLayout* part, int share = 0) : layout(part), stretch(share) {}

  QWidget* widget = nullptr;
  QLayout* layout = nullptr;
  int stretch = 1;
};

QBoxLayout* row_of(std::initializer_list<Part> parts, int spacing = tokens::kGap);
QBoxLayout* column_of(std::initializer_list<Part> parts, int spacing = tokens::kGap);
void add_part(QBoxLayout& box, const Part& part);

// A label with a link at the far end, no higher than the label alone, so that the link can come
// and go.
QBoxLayout* labelled_row(QWidget* label, QWidget* link);

// One widget for a layout, so that it can be hidden whole.
QWidget* holder_of(QLayout* layout);

// Gives a widget all of its room, and hides it from the layouts outside. Else each change in the
// widget would lay out the whole page again, which takes a frame or two.
class Room : public QWidget {
 public:
  explicit Room(QWidget* held);
  QWidget& held() const { return *held_; }

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QWidget* held_;
};

// Tab then goes through the controls as they are laid out, whenever each was made.
void order_tab_stops(QWidget& whole);

void keep_room_when_hidden(QWidget& widget);

void pad(QWidget& dialog);

// Inputs under one another.
class Form : public QWidget {
 public:
  explicit Form(int spacing = tokens::kTight);

  // Both give the row, with its label.
  QWidget* add(const QString& label, QWidget* input, const QString& tip = {});
  QWidget* add_under(const QString& label, QWidget* input, const QString& tip = {});
  void add_wide(const Part& part);
  void clear();

 private:
  QBoxLayout* column_;
};

}  // namespace explorer::ui
