#pragma once

namespace explorer::ui {

// Names, style and icon. Call it once, after the QApplication is made.
void prepare_application();

}  // namespace explorer::ui
