#pragma once

#include <QObject>
#include <QTimer>
#include <deque>
#include <functional>

#include "ui/models/workspace/workspace_file.hpp"

namespace explorer::ui {

// Undo and redo over all inputs. A step is a whole workspace, whose texts are shared with the
// others, and changes in quick succession (a word typed, a slider dragged) make one step.
class History : public QObject {
  Q_OBJECT

 public:
  History(std::function<Workspace()> read, std::function<void(const Workspace&)> write);

  void restart();  // From the inputs as they are, with nothing to undo.
  void note_change();
  void end_step();  // Now, without waiting for a pause.
  void undo() { move(earlier_, later_); }
  void redo() { move(later_, earlier_); }

  bool can_undo() const { return !earlier_.empty() || pause_.isActive(); }
  bool can_redo() const { return !later_.empty(); }

 signals:
  void changed();
  void settled();  // The inputs have come to another step.

 private:
  void move(std::deque<Workspace>& from, std::deque<Workspace>& to);

  std::function<Workspace()> read_;
  std::function<void(const Workspace&)> write_;
  Workspace current_;
  std::deque<Workspace> earlier_;
  std::deque<Workspace> later_;
  QTimer pause_;
};

}  // namespace explorer::ui
