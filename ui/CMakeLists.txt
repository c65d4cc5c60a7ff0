# The lint preset turns this off, since it builds nothing.
if(NOT DEFINED CMAKE_AUTOMOC)
  set(CMAKE_AUTOMOC ON)
endif()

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

# These two need no widgets, so ThreadSanitizer and the fuzzer can build them alone.
find_package(nlohmann_json 3.11 REQUIRED)
add_library(explorer_jobs STATIC common/job.cpp common/job.hpp)
target_include_directories(explorer_jobs PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(explorer_jobs PUBLIC Qt6::Core)
add_library(explorer_workspace_file STATIC workspace/workspace_file.cpp)
target_link_libraries(explorer_workspace_file PUBLIC explorer_common Qt6::Core PRIVATE nlohmann_json::nlohmann_json)

# One library a folder, so that a tab that reaches into another fails to link.
foreach(folder common blackjack video_poker turn)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.hpp")
  list(FILTER sources EXCLUDE REGEX "/job\\.[ch]pp$")
  explorer_ui_library(explorer_ui_${folder} ${sources})
endforeach()
target_link_libraries(explorer_ui_common PUBLIC explorer_jobs Qt6::Charts Qt6::PrintSupport Qt6::Svg)
target_link_libraries(explorer_ui_blackjack PUBLIC explorer_blackjack)
target_link_libraries(explorer_ui_video_poker PUBLIC explorer_video_poker)
target_link_libraries(explorer_ui_turn PUBLIC explorer_holdem)

file(GLOB sources CONFIGURE_DEPENDS "*.cpp" "*.hpp" "workspace/*.cpp" "workspace/*.hpp")
list(FILTER sources EXCLUDE REGEX "/workspace_file\\.cpp$")
explorer_ui_library(explorer_ui ${sources})
target_link_libraries(explorer_ui PUBLIC explorer_ui_blackjack explorer_ui_video_poker explorer_ui_turn
                                         explorer_workspace_file)

set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
qt_add_resources(explorer_ui icons PREFIX / BASE "${icons}" FILES "${icons}/strategy-explorer.svg")

include(Translations)
explorer_add_translation(explorer_ui)
