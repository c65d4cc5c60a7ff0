set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # The sloppiness lets ccache work with precompiled headers, and depend mode spares a miss the preprocessor.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_DEPEND=1
                                  CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()

# Each target is one unit, so that its headers are read and its templates compiled once. Names in
# unnamed namespaces must therefore differ across a target.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each target as one unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# The largest unit takes 2.7 GB, so the memory too limits how many compile at once.
cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
math(EXPR units "${megabytes} / 3000 + 1")
set_property(GLOBAL APPEND PROPERTY JOB_POOLS compile=${units})
set(CMAKE_JOB_POOL_COMPILE compile)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC otherwise spends a sixth of its time collecting its own garbage.
  add_compile_options(--param=ggc-min-heapsize=1200000)
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
  # The stack that Linux gives, for every thread.
  add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8 /permissive- /bigobj)
else()
  # Indices are plain ints, and designated initializers leave the other fields at their defaults.
  add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wno-sign-conversion -Wno-missing-field-initializers)
  # Compilers differ in which products they would fuse with a sum, and figures would follow. The
  # kernels fuse by name.
  add_compile_options(-ffp-contract=off)
  # Assertions name their file, and not the folder that it was built in.
  add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 warns falsely inside std::string's operator+ (GCC bug 105329).
  add_compile_options(-Wno-restrict)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^19")
  # Clang 19 blames us for what libstdc++ 12 and MinGW 10 use that is deprecated.
  add_compile_options(-Wno-deprecated-declarations -D_CLANG_DISABLE_CRT_DEPRECATION_WARNINGS)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${EXPLORER_WARNINGS_AS_ERRORS})

# For code that is never hot.
function(explorer_optimize_lightly target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()
