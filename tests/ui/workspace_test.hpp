#pragma once

#include <QMessageBox>

#include "tests/ui/window_test.hpp"

namespace explorer::test {

class Workspaces : public WindowTest {
 protected:
  QString file(const std::string& name) const { return QString::fromStdString(home_.path(name)); }

  void open(const std::string& path) {
    window_->open(QString::fromStdString(path));
    settle();
    QTest::qWait(10);
    settle();
  }

  void change_every_tab() {
    choose("preset", "downtown");
    open_tab(1);
    paste("progressive", "7000");
    paste("pay-flush", "31");
    open_tab(2);
    QApplication::clipboard()->setText(QString::fromStdString(data_bytes("Ks7d2c-header.tsv")));
    press("paste-report");
    settle();
  }

  // The text of the message box that is showing, which is then closed.
  std::string dismiss_message() {
    auto* box = window_->findChild<QMessageBox*>();
    if (box == nullptr) return "(no message)";
    const std::string said = box->text().toStdString();
    delete box;
    return said;
  }

  void answer_next_prompt(QMessageBox::StandardButton answer) {
    at_next_prompt([answer](QMessageBox& box) { box.button(answer)->click(); });
  }
  void answer_next_prompt(const QString& answer) {
    at_next_prompt(
        [answer](QMessageBox& box) { box.findChild<QAbstractButton*>(answer)->click(); });
  }

  void at_next_prompt(const std::function<void(QMessageBox&)>& action) {
    auto* watch = new QTimer(window_.get());
    watch->callOnTimeout([watch, action] {
      if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
        watch->stop();
        action(*box);
      }
    });
    watch->start(5);
  }

  json stored(const std::string& name) const { return json::parse(file_bytes(home_.path(name))); }
};

}  // namespace explorer::test
