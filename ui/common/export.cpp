#include "ui/common/export.hpp"

#include <QWidget>

#include "ui/common/file_dialogs.hpp"

namespace explorer::ui {

Export Export::csv(QWidget* view, const std::function<Table()>& table) {
  return {"CSV", tr("&Export as CSV…"), [view, table] {
            save_with_dialog(view, view->objectName() + ".csv", tr("CSV files (*.csv)"),
                             to_csv(table()));
          }};
}

}  // namespace explorer::ui
