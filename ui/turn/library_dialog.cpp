#include "ui/turn/library_dialog.hpp"

#include "ui/design/buttons.hpp"
#include "ui/design/panel.hpp"
#include "ui/turn/words.hpp"

namespace explorer::ui {

using namespace holdem;

LibraryDialog::LibraryDialog(LibraryStore& store, LibraryStore::Shelf shelf, Exchange exchange,
                             QWidget* parent)
    : QDialog(parent),
      store_(store),
      shelf_(shelf),
      exchange_(std::move(exchange)),
      list_(new TableView("library", shelf == LibraryStore::Shelf::ranges ? tr("Your ranges")
                                                                          : tr("Your situations"))),
      name_(new Field("library-name")),
      empty_(new Note(Tone::quiet, "library-empty")),
      problem_(new Note(Tone::error, "library-problem")),
      save_(button("library-save", {}, this,
                   [this] { finish(exchange_.save(typed_name()), typed_name()); })),
      use_(button("library-use", tr("Use"), this, [this] { use_picked(); })),
      rename_(
          button("library-rename", tr("Rename"), this,
                 [this] { finish(store_.rename(shelf_, picked_, typed_name()), typed_name()); })),
      delete_(button("library-delete", tr("Delete"), this,
                     [this] { finish(store_.remove(shelf_, picked_), {}); })),
      put_back_(link("library-undo", tr("Undo"), this, [this] { finish(store_.put_back(), {}); })),
      last_row_(row_of({{}, button("library-close", tr("Close"), this, [this] { reject(); })})) {
  setWindowTitle(list_->accessibleName());
  setAttribute(Qt::WA_DeleteOnClose);
  list_->stretch_column(0);
  rename_->setToolTip(tooltip(tr("Gives the marked one the name that is typed above.")));
  put_back_->setToolTip(tooltip(tr("Brings back the one that was just deleted or replaced.")));
  const QString label = shelf == LibraryStore::Shelf::ranges
                            ? tr("Save this range as")
                            : tr("Save the present ranges, pot, sizes and rake as");
  setLayout(column_of({label_for(name_, label, {}, Tone::quiet),
                       row_of({{name_, 1}, save_}),
                       {new Panel(column_of({{list_, 1}, empty_})), 1},
                       problem_,
                       row_of({use_, rename_, delete_, put_back_, {}}),
                       last_row_}));
  pad(*this);
  order_tab_stops(*this);
  save_->setDefault(true);

  connect(&store, &LibraryStore::changed, this, &LibraryDialog::refresh);
  connect(name_, &Field::typed, this, &LibraryDialog::refresh);
  connect(list_, &TableView::picked, this, &LibraryDialog::pick);
  connect(list_, &TableView::opened, this, &LibraryDialog::pick);
  connect(list_, &TableView::doubleClicked, this, &LibraryDialog::use_picked);
  store.reload();
  refresh();
  resize(520, 440);
}

void LibraryDialog::add_action(QWidget* action) {
  last_row_->insertWidget(0, action);
  order_tab_stops(*this);
}

std::string LibraryDialog::typed_name() const {
  return std::string(trim(name_->typed_text().toStdString()));
}

Table LibraryDialog::entries() const {
  if (shelf_ == LibraryStore::Shelf::ranges) {
    Table table{{{tr("Name")}, {tr("Combos")}}};
    for (const auto& [name, range] : store_.library().ranges)
      table.rows.push_back({{qt_text(name)}, number_cell(range.combo_count(), 1)});
    return table;
  }
  Table table{{{tr("Name")}, {tr("Pot")}, {tr("Stack")}, {tr("Rake")}}};
  for (const auto& [name, situation] : store_.library().situations)
    table.rows.push_back({{qt_text(name)},
                          number_cell(situation.spot.pot, 2),
                          number_cell(situation.spot.stack, 2),
                          {TurnWords::rake(situation.spot.rake)}});
  return table;
}

void LibraryDialog::pick(int row) {
  picked_ = list_->table().rows[row].front().text.toStdString();
  name_->show_text(qt_text(picked_));
  refresh();
}

void LibraryDialog::use_picked() {
  if (!store_.has(shelf_, picked_)) return;
  exchange_.use(picked_);
  accept();
}

void LibraryDialog::finish(const Result<void>& outcome, const std::string& picked) {
  if (outcome) picked_ = picked;
  refresh();
  if (!outcome && !store_.problem()) problem_->say(translated(outcome.error().cause));
}

void LibraryDialog::refresh() {
  const std::optional<Error>& unread = store_.problem();
  list_->set_table(entries());
  const auto& rows = list_->table().rows;
  const auto marked =
      std::ranges::find(rows, qt_text(picked_), [](const auto& row) { return row.front().text; });
  const bool has_pick = marked != rows.end();
  list_->mark(has_pick ? std::optional<int>(marked - rows.begin()) : std::nullopt);
  empty_->say(rows.empty() && !unread ? tr("None yet. Type a name above to save the first.")
                                      : QString());
  problem_->say(unread ? tr("%1 cannot be read, and is left as it is.").arg(store_.path()) + ' ' +
                             described(*unread)
                       : QString());
  const bool is_taken = store_.has(shelf_, typed_name());
  save_->setText(is_taken ? tr("Replace") : tr("Save"));
  save_->setEnabled(!unread && !typed_name().empty());
  use_->setEnabled(has_pick);
  rename_->setEnabled(has_pick && !is_taken && !typed_name().empty());
  delete_->setEnabled(has_pick);
  put_back_->setVisible(store_.can_put_back());
}

}  // namespace explorer::ui
