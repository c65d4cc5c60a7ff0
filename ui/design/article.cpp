#include "ui/design/article.hpp"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QEventLoop>
#include <QPdfWriter>
#include <QTextDocument>

#include "ui/design/sheet.hpp"

namespace explorer::ui {
namespace {

QString element(const QString& tag, const QString& text) {
  return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

QString block_html(const Article::Heading& heading) {
  return (heading.starts_page ? R"(<h2 style="page-break-before:always">)" : "<h2>") +
         heading.text.toHtmlEscaped() + "</h2>\n";
}

QString block_html(const Article::Paragraph& paragraph) { return element("p", paragraph.text); }
QString block_html(const Table& table) { return table_on_paper(table) + '\n'; }

QString block_html(const Article::Bullets& bullets) {
  QString html = "<ul>\n";
  for (const QString& item : bullets.items) html += element("li", item);
  return html + "</ul>\n";
}

QString block_html(const Article::Picture& picture) {
  const int height = picture.image.height() * Article::kWidth / picture.image.width();
  QBuffer png;
  picture.image.save(&png, "PNG");
  return QString(R"(<p><img width="%1" height="%2" alt="%3" src="data:image/png;base64,%4"></p>)"
                 "\n")
      .arg(QString::number(Article::kWidth), QString::number(height),
           picture.description.toHtmlEscaped(), QString::fromLatin1(png.data().toBase64()));
}

QString body_html(const Article& article) {
  QString html = element("h1", article.title);
  for (const Article::Block& block : article.blocks)
    html += std::visit([](const auto& each) { return block_html(each); }, block);
  return html;
}

}  // namespace

QByteArray to_html(const Article& article) {
  return QString(R"(<!DOCTYPE html>
<html lang="%1"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
%2<style>
body{font:15px/1.5 sans-serif;max-width:52em;margin:2em auto;padding:0 1em;color:#1b1f27;background:#fff}
h2{margin-top:1.6em}table{margin:1em 0;font-size:13px}td,th{padding:2px 8px;overflow-wrap:anywhere}img{max-width:100%;height:auto}
</style></head><body>
%3</body></html>
)")
      .arg(article.language, element("title", article.title), body_html(article))
      .toUtf8();
}

QByteArray to_pdf(const Article& article) {
  constexpr int kScreenDots = 96;  // So that a pixel is what it is in a browser.
  const QEventLoop for_timers;     // A document's layout starts some, and a worker has no loop.
  QTextDocument document;
  QFont font;
  font.setPixelSize(12);
  document.setDefaultFont(font);
  document.setUseDesignMetrics(true);
  document.setHtml(body_html(article));
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  writer.setTitle(article.title);
  writer.setCreator("Strategy Explorer");
  writer.setResolution(kScreenDots);
  writer.setPageLayout(
      {QPageSize(QPageSize::A4), QPageLayout::Portrait, {18, 18, 18, 18}, QPageLayout::Millimeter});
  document.setPageSize(QSizeF(writer.width(), writer.height()));
  document.documentLayout()->setPaintDevice(&writer);
  document.print(&writer);
  return buffer.data();
}

}  // namespace explorer::ui
