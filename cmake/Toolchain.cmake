# Compiler flags for every target of the project. No -march flag: the binary runs on any x86-64.

find_program(JUGADA_CCACHE ccache)
if(JUGADA_CCACHE AND PROJECT_IS_TOP_LEVEL)
  # A fresh checkout in the same place finds its objects in the cache. In depend mode a miss costs no extra run of
  # the preprocessor.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros ${JUGADA_CCACHE})
endif()

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
                    -ffunction-sections -fdata-sections)
add_link_options(-Wl,--gc-sections)
if(JUGADA_WERROR)
  add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # GCC bug 105329: a false alarm on "text" + std::string.
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(--param=ggc-min-heapsize=400000)  # GCC collects no garbage below 400 MB, which saves time.
endif()

if(MINGW)
  # GCC bug 54412: it keeps 32-byte vectors on a stack that Windows aligns to 16.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
endif()

if(JUGADA_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(JUGADA_SANITIZE OR JUGADA_FUZZ)
  set(JUGADA_STATIC OFF)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
