include(Moc)
find_package(nlohmann_json 3.11 REQUIRED)

# One library a folder, linked only to those below it, so that an include the wrong way fails to link.
function(explorer_ui_library target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "WITH_SUBFOLDERS" "HEADERS_FROM;EXCEPT" "USES")
  set(glob GLOB)
  if(arg_WITH_SUBFOLDERS)
    set(glob GLOB_RECURSE)
  endif()
  file(${glob} sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.hpp")
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/${arg_EXCEPT}\\.[ch]pp$")
  endif()
  add_library(${target} STATIC ${sources})
  explorer_moc(${target} ${sources})
  target_link_libraries(${target} PUBLIC ${arg_USES})
  explorer_optimize_lightly(${target})
  if(arg_HEADERS_FROM)
    target_precompile_headers(${target} REUSE_FROM ${arg_HEADERS_FROM})
  endif()
endfunction()

set(tabs blackjack video_poker turn)
set(games blackjack video_poker holdem)
set(usual_headers <QCoreApplication> <QTimer> <QVariant> <algorithm> <filesystem> <map> <mutex> <set> <thread> <tl/expected.hpp>)

# It stands alone, so that ThreadSanitizer can build it without the rest.
add_library(explorer_jobs STATIC models/job.cpp models/job.hpp)
explorer_moc(explorer_jobs "${CMAKE_CURRENT_SOURCE_DIR}/models/job.hpp")
target_link_libraries(explorer_jobs PUBLIC explorer_common Qt6::Core)

# No widgets.
explorer_ui_library(explorer_ui_common common USES explorer_cards Qt6::Core)
target_precompile_headers(explorer_ui_common PRIVATE ${usual_headers})
explorer_ui_library(explorer_models models EXCEPT job USES explorer_ui_common explorer_jobs explorer_practice HEADERS_FROM explorer_ui_common)
foreach(tab game IN ZIP_LISTS tabs games)
  explorer_ui_library(explorer_models_${tab} models/${tab} USES explorer_models explorer_${game} HEADERS_FROM explorer_ui_common)
endforeach()
explorer_ui_library(explorer_models_workspace models/workspace HEADERS_FROM explorer_ui_common
  USES explorer_models_blackjack explorer_models_video_poker explorer_models_turn nlohmann_json::nlohmann_json)

# Widgets.
explorer_ui_library(explorer_design design WITH_SUBFOLDERS USES explorer_ui_common Qt6::Charts Qt6::PrintSupport Qt6::Svg Qt6::Widgets)
target_precompile_headers(explorer_design PRIVATE ${usual_headers} <QBoxLayout> <QCheckBox> <QComboBox>
  <QGraphicsView> <QLabel> <QLineEdit> <QPainter> <QPushButton> <QSlider> <QTableView>)
explorer_ui_library(explorer_page page USES explorer_design explorer_models HEADERS_FROM explorer_design)
explorer_ui_library(explorer_practice_view practice USES explorer_page HEADERS_FROM explorer_design)
foreach(tab IN LISTS tabs)
  explorer_ui_library(explorer_views_${tab} ${tab} WITH_SUBFOLDERS USES explorer_practice_view explorer_models_${tab} HEADERS_FROM explorer_design)
endforeach()
explorer_ui_library(explorer_shell shell HEADERS_FROM explorer_design
  USES explorer_views_blackjack explorer_views_video_poker explorer_views_turn explorer_models_workspace explorer_files)

set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
qt_add_resources(explorer_shell icons PREFIX / BASE "${icons}" FILES "${icons}/strategy-explorer.svg")

include(Translations)
explorer_add_translation(explorer_shell)
