add_executable(strategy-explorer WIN32 main.cpp)
target_link_libraries(strategy-explorer PRIVATE explorer_shell)
