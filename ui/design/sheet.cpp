#include "ui/design/sheet.hpp"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QCoreApplication>
#include <QDialog>
#include <QPageLayout>
#include <QPageSize>
#include <QPaintDevice>
#include <QPainter>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QTextDocument>

#include "ui/design/file_dialogs.hpp"
#include "ui/design/theme.hpp"

namespace explorer::ui {
namespace {

QString printed_cell(const Cell& cell) {
  QString style;
  if (cell.fill.isValid())
    style += "background-color:" + theme::over(cell.fill, Qt::white).name() + ';';
  if (cell.number && !cell.bold) style += "white-space:nowrap;padding-right:10px;color:#666;";
  QString text = cell.text.toHtmlEscaped();
  if (cell.bold) text = "<b>" + text + "</b>";
  if (cell.underlined) text = "<u>" + text + "</u>";
  if (cell.mark != Cell::Mark::none)
    text += cell.mark == Cell::Mark::dot ? "<small> ●</small>" : "<small> ○</small>";
  if (cell.is_edited) text += "<small>◥</small>";
  return QString("<td align='%1' style='%2'>%3</td>")
      .arg(cell.centered ? "center"
           : cell.number ? "right"
                         : "left",
           style, text);
}

QString sheet_html(const Sheet& sheet) {
  QString columns;
  // A column of words takes the room of a few narrow ones.
  const auto width_of = [](const Table& table) { return table.columns.size() + 4; };
  std::size_t whole = 0;
  for (const Table& table : sheet.tables) whole += width_of(table);
  for (const Table& table : sheet.tables)
    columns += QString("<td width='%1%'>").arg(100 * width_of(table) / whole) +
               table_on_paper(table) + "</td>";
  return "<h2>" + sheet.title.toHtmlEscaped() + "</h2><p>" + sheet.summary.toHtmlEscaped() +
         "</p><table width='100%' cellspacing='4'><tr>" + columns + "</tr></table>" +
         (sheet.under ? "<p>" + table_on_paper(*sheet.under) + "</p>" : "") + "<p>" +
         sheet.key.toHtmlEscaped() + "</p>";
}

void paint_sheet(QPaintDevice& page, const Sheet& sheet) {
  QTextDocument document;
  QFont font;
  font.setPixelSize(16);
  document.setDefaultFont(font);
  document.setUseDesignMetrics(true);
  document.setHtml(sheet_html(sheet));
  // A wider layout wraps less and is scaled down more, so some width always fits.
  document.setTextWidth(700);
  while (document.size().height() * page.width() > document.size().width() * page.height())
    document.setTextWidth(document.textWidth() * 1.05);
  QPainter painter(&page);
  const double scale = page.width() / document.size().width();
  painter.scale(scale, scale);
  QAbstractTextDocumentLayout::PaintContext on_paper;
  on_paper.palette.setColor(QPalette::Text, Qt::black);
  document.documentLayout()->draw(&painter, on_paper);
}

constexpr QMarginsF kSheetMarginsMm(12, 12, 12, 12);

QByteArray to_pdf(const Sheet& sheet, const QPageLayout& page) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  writer.setTitle(sheet.title);
  writer.setCreator("Strategy Explorer");
  writer.setPageLayout(page);
  paint_sheet(writer, sheet);
  return buffer.data();
}

}  // namespace

QString table_on_paper(const Table& table) {
  QString html =
      "<table width='100%' border='1' cellpadding='2' "
      "style='border-collapse:collapse;border-color:#bbb;border-style:solid'><thead><tr>";
  for (const Table::Column& column : table.columns) {
    if (!column.hidden)
      html += (column.narrow ? "<th width='10%'>" : "<th>") +
              column.title.toHtmlEscaped().replace('\n', "<br>") + "</th>";
  }
  html += "</tr></thead>";
  for (const auto& row : table.rows) {
    html += "<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (!table.columns[column].hidden) html += printed_cell(row[column]);
    }
    html += "</tr>";
  }
  return html + "</table>";
}

QByteArray to_pdf(const Sheet& sheet) {
  return to_pdf(sheet, {QPageSize(QPageSize::A4), QPageLayout::Portrait, kSheetMarginsMm,
                        QPageLayout::Millimeter});
}

void save_as_pdf(QWidget* parent, const Sheet& sheet) {
  save_with_dialog(parent, "strategy-card.pdf",
                   QCoreApplication::translate("Sheet", "PDF files (*.pdf)"), to_pdf(sheet));
}

void print_with_dialog(QWidget* parent, const Sheet& sheet) {
  QPrinter printer(QPrinter::HighResolution);
  printer.setDocName(sheet.title);
  printer.setPageMargins(kSheetMarginsMm, QPageLayout::Millimeter);
  if (QPrintDialog(&printer, parent).exec() != QDialog::Accepted) return;
  // A printer would write straight over the file, and say nothing if that failed.
  if (const QString path = printer.outputFileName(); !path.isEmpty()) {
    save_or_say_why(parent, path, to_pdf(sheet, printer.pageLayout()));
  } else {
    paint_sheet(printer, sheet);
  }
}

}  // namespace explorer::ui
