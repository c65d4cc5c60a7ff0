#include "ui/design/export.hpp"

#include <QBuffer>
#include <QClipboard>
#include <QFrame>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPainter>

#include "ui/common/format.hpp"
#include "ui/design/file_dialogs.hpp"
#include "ui/design/theme.hpp"
#include "ui/design/tokens.hpp"

namespace explorer::ui {
namespace {

// Apart from Exportable, since a widget has a tr of its own.
struct ExportWords {
  Q_DECLARE_TR_FUNCTIONS(ExportWords)
};

constexpr int kPictureMargin = tokens::kPadding;

}  // namespace

void Exportable::set_subject(const QString& subject, bool is_stale) {
  subject_ = subject;
  is_stale_ = is_stale;
}

QString Exportable::caption() const {
  QStringList parts{is_stale_ ? ExportWords::tr("Out of date") : QString(),
                    widget_->accessibleName(), subject_};
  parts.removeAll(QString());
  return parts.join(" · ");
}

Table Exportable::exported_table() const {
  Table table = make_table_ ? make_table_() : shown_table();
  table.caption = caption();
  return table;
}

void Exportable::copy(Table table, bool is_whole) const {
  // A few cells go bare into a sheet, unless that would hide that they are stale.
  table.caption = is_whole || is_stale_ ? caption() : QString();
  auto* data = new QMimeData;
  data->setText(to_clipboard_text(table));
  data->setHtml("<meta charset='utf-8'>" + to_html(table));
  QGuiApplication::clipboard()->setMimeData(data);
}

std::vector<Export> Exportable::exports() {
  const auto save_png = [this] {
    QBuffer buffer;
    picture().save(&buffer, "PNG");
    save_with_dialog(widget_, widget_->objectName() + ".png", ExportWords::tr("PNG images (*.png)"),
                     buffer.data());
  };
  return {{ExportWords::tr("Copy the &numbers"), [this] { copy(exported_table(), true); }},
          {ExportWords::tr("Copy as a p&icture"),
           [this] { QGuiApplication::clipboard()->setImage(picture()); }},
          {ExportWords::tr("Copy as &HTML source"),
           [this] { QGuiApplication::clipboard()->setText(to_html(exported_table())); }},
          {ExportWords::tr("&Export as CSV…"),
           [this] {
             save_with_dialog(widget_, widget_->objectName() + ".csv",
                              ExportWords::tr("CSV files (*.csv)"), to_csv(exported_table()));
           }},
          {ExportWords::tr("Save as &PNG…"), save_png}};
}

void Exportable::show_menu(QPoint global_position) {
  auto* menu = new QMenu(widget_);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (const Export& way : exports()) menu->addAction(way.label, widget_, way.run);
  menu->popup(global_position);
}

QSize Exportable::size_with_caption(QSize body) const {
  const QRect words = QFontMetrics(theme::font(tokens::kCaptionText))
                          .boundingRect(QRect({}, body), Qt::TextWordWrap, caption());
  return body + QSize(2 * kPictureMargin, words.height() + 3 * kPictureMargin);
}

QImage Exportable::blank_picture(QSize body) const {
  constexpr int kMostPixels = 32'000;  // Qt paints no further.
  const QSize size = size_with_caption(body);
  const int sharpness = 2 * size.height() < kMostPixels ? 2 : 1;
  QImage image(sharpness * size, QImage::Format_RGB32);
  image.setDevicePixelRatio(sharpness);
  return image;
}

void Exportable::paint_caption(QPainter& painter, QSize body) const {
  const QRect whole({}, size_with_caption(body));
  painter.fillRect(whole, theme::surface());
  painter.setFont(theme::font(tokens::kCaptionText));
  painter.setPen(is_stale_ ? theme::error_text() : theme::text());
  painter.drawText(whole.adjusted(kPictureMargin, kPictureMargin, -kPictureMargin, 0),
                   Qt::TextWordWrap, caption());
  painter.translate(kPictureMargin, whole.height() - body.height() - kPictureMargin);
}

void list_exports(const QWidget& within, QMenu& menu) {
  menu.clear();
  qDeleteAll(menu.findChildren<QMenu*>());
  QStringList listed;  // A table in several parts is one entry.
  for (QWidget* part : within.findChildren<QFrame*>()) {
    auto* exportable = dynamic_cast<Exportable*>(part);
    if (exportable == nullptr || !part->isVisible() || listed.contains(part->accessibleName()))
      continue;
    listed << part->accessibleName();
    QMenu* ways = menu.addMenu(without_shortcuts(part->accessibleName()));
    for (const Export& way : exportable->exports()) ways->addAction(way.label, part, way.run);
  }
  if (listed.isEmpty())
    menu.addAction(ExportWords::tr("There is nothing here yet"))->setEnabled(false);
}

}  // namespace explorer::ui
