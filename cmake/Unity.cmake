# Most of a file's compile time is its headers, so the sources of a target are compiled, and linted, several at a time.
# The private names of a folder's files therefore share one scope, and two of them may not be spelt alike.

set(JUGADA_MOST_IN_A_GROUP 10)

# Splits the sources of each of TARGET's folders into groups of equal size. CMake itself leaves out a source that has
# flags of its own.
function(jugada_group_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  # The checker of a witness must see nothing of the solver.
  list(FILTER sources EXCLUDE REGEX "verify\\.cpp$")
  list(SORT sources)
  set(folders "")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    list(APPEND folders ${folder})
    list(APPEND sources_of_${folder} ${source})
  endforeach()
  list(REMOVE_DUPLICATES folders)
  foreach(folder IN LISTS folders)
    list(LENGTH sources_of_${folder} count)
    math(EXPR groups "(${count} + ${JUGADA_MOST_IN_A_GROUP} - 1) / ${JUGADA_MOST_IN_A_GROUP}")
    set(index 0)
    foreach(source IN LISTS sources_of_${folder})
      math(EXPR group "${index} * ${groups} / ${count}")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}_${group})
      math(EXPR index "${index} + 1")
    endforeach()
  endforeach()
endfunction()

# The same, once the current folder has added all its sources.
function(jugada_group_sources_later target)
  cmake_language(EVAL CODE "cmake_language(DEFER CALL jugada_group_sources ${target})")
endfunction()
