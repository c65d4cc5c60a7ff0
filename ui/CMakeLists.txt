set(CMAKE_AUTOMOC ON)

function(explorer_ui_library target)
  add_library(${target} STATIC ${ARGN})
  target_link_libraries(${target} PUBLIC Qt6::Widgets explorer_cards)
  explorer_optimize_lightly(${target})
  if(target STREQUAL "explorer_ui_common")
    target_precompile_headers(${target} PRIVATE <QAbstractTableModel> <QBoxLayout> <QComboBox>
      <QCoreApplication> <QGraphicsView> <QLabel> <QLineEdit> <QPushButton> <QTableView>
      <algorithm> <filesystem> <map> <mutex> <set> <thread> <tl/expected.hpp>)
  else()
    target_precompile_headers(${target} REUSE_FROM explorer_ui_common)
    target_link_libraries(${target} PUBLIC explorer_ui_common)
  endif()
endfunction()

# One library a folder, so that a tab that reaches into another fails to link.
foreach(folder common blackjack video_poker turn)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.hpp")
  explorer_ui_library(explorer_ui_${folder} ${sources})
endforeach()
target_link_libraries(explorer_ui_common PUBLIC Qt6::Charts Qt6::Svg)
target_link_libraries(explorer_ui_blackjack PUBLIC explorer_blackjack)
target_link_libraries(explorer_ui_video_poker PUBLIC explorer_video_poker)
target_link_libraries(explorer_ui_turn PUBLIC explorer_holdem)

file(GLOB sources CONFIGURE_DEPENDS "*.cpp" "*.hpp")
explorer_ui_library(explorer_ui ${sources})
target_link_libraries(explorer_ui PUBLIC explorer_ui_blackjack explorer_ui_video_poker explorer_ui_turn)
