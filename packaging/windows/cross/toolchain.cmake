# Builds for 64-bit Windows on Debian, with Clang and MinGW's libraries. MinGW's own GCC will not
# do: it does not align the stack for AVX (GCC bug 54412).
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

set(triple x86_64-w64-mingw32)
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_RC_COMPILER ${triple}-windres)
foreach(language C CXX ASM)
  set(CMAKE_${language}_COMPILER_TARGET ${triple})
endforeach()

# MinGW's libstdc++ was built with emulated thread-local storage, and its headers would define
# __cpuidex a second time after Clang's.
set(CMAKE_C_FLAGS_INIT "-femulated-tls -D__INTRINSIC_DEFINED___cpuidex")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -DU_STATIC_IMPLEMENTATION")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld-19 -static -pthread")

# Only what libraries.sh has installed may be found, and nothing of Debian's own.
cmake_path(SET prefix NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../../build/windows-libraries/prefix")
set(CMAKE_FIND_ROOT_PATH "${prefix}")
set(CMAKE_PREFIX_PATH /)
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)

set(CMAKE_CROSSCOMPILING_EMULATOR wine)
