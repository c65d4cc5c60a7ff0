#pragma once

#include <QString>
#include <functional>
#include <optional>

#include "core/common/result.hpp"

namespace explorer::ui {

// What a document asks of the user, or tells them. The window answers with dialogs.
class Prompter {
 public:
  enum class Unsaved : std::uint8_t { save, discard, cancel };
  enum class Clash : std::uint8_t { save_as, overwrite, reload, cancel };

  virtual ~Prompter() = default;

  virtual Unsaved ask_about_unsaved(const QString& name, const QString& detail) = 0;
  virtual Clash ask_about_clash(const QString& name) = 0;
  virtual QString ask_where_to_save(const QString& suggestion) = 0;  // Empty if nowhere.

  // These do not block, since they may come before the window shows.
  virtual void offer_reload(const QString& name, const std::function<void()>& reload) = 0;
  virtual void tell_of_failure(const QString& path, const Error& error) = 0;
  // Why the file was refused, or which encoding was guessed, if either.
  virtual void tell_of_reading(const QString& path, const Result<void>& outcome,
                               const std::optional<Message>& encoding_note,
                               const std::function<void(const std::string&)>& read_again) = 0;
};

}  // namespace explorer::ui
