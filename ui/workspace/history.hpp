#pragma once

#include <QTimer>
#include <QUndoStack>
#include <functional>

#include "ui/workspace/workspace_file.hpp"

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
  void undo();
  void redo();

  bool can_undo() const { return steps_.canUndo() || pause_.isActive(); }
  bool can_redo() const { return steps_.canRedo(); }

 signals:
  void changed();
  void settled();  // The inputs have come to another step.

 private:
  class Step;

  void go_to(const Workspace& workspace);

  std::function<Workspace()> read_;
  std::function<void(const Workspace&)> write_;
  Workspace current_;
  QUndoStack steps_;
  QTimer pause_;
};

}  // namespace explorer::ui
