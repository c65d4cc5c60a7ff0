#pragma once

#include <QCoreApplication>

#include "ui/models/workspace/prompter.hpp"

class QWidget;

namespace explorer::ui {

// A document's questions, as dialogs over the window.
class Prompts : public Prompter {
  Q_DECLARE_TR_FUNCTIONS(Prompts)

 public:
  explicit Prompts(QWidget& window) : window_(window) {}

  Unsaved ask_about_unsaved(const QString& name, const QString& detail) override;
  Clash ask_about_clash(const QString& name) override;
  QString ask_where_to_save(const QString& suggestion) override;
  void offer_reload(const QString& name, const std::function<void()>& reload) override;
  void tell_of_failure(const QString& path, const Error& error) override;
  void tell_of_reading(const QString& path, const Result<void>& outcome,
                       const std::optional<Message>& encoding_note,
                       const std::function<void(const std::string&)>& read_again) override;

 private:
  QWidget& window_;
};

}  // namespace explorer::ui
