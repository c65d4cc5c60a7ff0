#pragma once

#include "ui/design/choice.hpp"
#include "ui/design/encoding_choice.hpp"
#include "ui/design/panel.hpp"
#include "ui/models/turn/library_store.hpp"
#include "ui/models/turn/range_input.hpp"
#include "ui/turn/hand_grid.hpp"

namespace explorer::ui {

// One range as a grid to paint and as text, kept in step.
class RangeEditor : public QWidget {
  Q_OBJECT

 public:
  RangeEditor(RangeInput& input, LibraryStore& library);

  void refresh(const QString& seat);

 private:
  Table weights() const;
  void show_file();
  void show_library();

  RangeInput& input_;
  LibraryStore& library_;
  Panel* panel_ = nullptr;
  HandGrid* grid_;
  Choice* in_file_;
  EncodingChoice* encoding_;
  Note* file_problem_;
  Note* warnings_;
  std::optional<holdem::Range> drawn_;
};

}  // namespace explorer::ui
