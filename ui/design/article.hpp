#pragma once

#include <QImage>
#include <variant>

#include "ui/design/tables/table.hpp"

namespace explorer::ui {

// Something to publish, of any length. All of its text is plain.
struct Article {
  struct Heading {
    QString text;
    bool starts_page = false;  // On paper, so that it stays with its picture.
  };
  struct Paragraph {
    QString text;
  };
  struct Bullets {
    QStringList items;
  };
  struct Picture {
    QImage image;
    QString description;
  };
  using Block = std::variant<Heading, Paragraph, Bullets, Table, Picture>;

  static constexpr int kWidth = 620;  // Of a picture, in logical pixels. It fits A4.

  QString title;
  QString language;  // "ja"
  std::vector<Block> blocks;
};

// Both may be called off the UI thread.
QByteArray to_html(const Article& article);  // One page that needs no other file.
QByteArray to_pdf(const Article& article);

}  // namespace explorer::ui
