#pragma once

#include <QDialog>
#include <QPushButton>

#include "ui/design/field.hpp"
#include "ui/design/labels.hpp"
#include "ui/design/layout.hpp"
#include "ui/design/tables/table_view.hpp"
#include "ui/models/turn/library_store.hpp"

namespace explorer::ui {

// The user's own situations, or ranges: to use, save, replace, rename and delete.
class LibraryDialog : public QDialog {
  Q_OBJECT

 public:
  // Between the library and the window's inputs, by an entry's name.
  struct Exchange {
    std::function<Result<void>(const std::string&)> save;
    std::function<void(const std::string&)> use;
  };

  LibraryDialog(LibraryStore& store, LibraryStore::Shelf shelf, Exchange exchange, QWidget* parent);

  void suggest(const QString& name) { name_->type_text(name); }
  void add_action(QWidget* action);

 private:
  std::string typed_name() const;
  Table entries() const;
  void pick(int row);
  void use_picked();
  void finish(const Result<void>& outcome, const std::string& picked);
  void refresh();

  LibraryStore& store_;
  LibraryStore::Shelf shelf_;
  Exchange exchange_;
  std::string picked_;
  TableView* list_;
  Field* name_;
  Note* empty_;
  Note* problem_;
  QPushButton* save_;
  QPushButton* use_;
  QPushButton* rename_;
  QPushButton* delete_;
  QPushButton* put_back_;
  QBoxLayout* last_row_;
};

}  // namespace explorer::ui
