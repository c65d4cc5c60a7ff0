#pragma once

#include "ui/design/tables/table.hpp"

class QWidget;

namespace explorer::ui {

// A strategy card on paper. It is always one page: its type is as large as fits.
struct Sheet {
  QString title;
  QString summary;
  std::vector<Table> tables;  // Side by side.
  QString key;
  std::optional<Table> under;  // Across the page.
};

QString table_on_paper(const Table& table);  // As HTML.
QByteArray to_pdf(const Sheet& sheet);

void save_as_pdf(QWidget* parent, const Sheet& sheet);
void print_with_dialog(QWidget* parent, const Sheet& sheet);

}  // namespace explorer::ui
