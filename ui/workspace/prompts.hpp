#pragma once

#include <QCoreApplication>
#include <cstdint>
#include <functional>

class QWidget;

namespace explorer::ui {

// What the user is asked before a workspace, or the inputs in the window, would be lost.
struct Prompts {
  Q_DECLARE_TR_FUNCTIONS(Prompts)

 public:
  enum class Unsaved : std::uint8_t { save, discard, cancel };
  static Unsaved ask_about_unsaved(QWidget& window, const QString& name, const QString& detail);

  enum class Clash : std::uint8_t { save_as, overwrite, reload, cancel };
  static Clash ask_about_clash(QWidget& window, const QString& name);

  // It does not block, since it may come before the window shows.
  static void offer_reload(QWidget& window, const QString& name,
                           const std::function<void()>& reload);
};

}  // namespace explorer::ui
