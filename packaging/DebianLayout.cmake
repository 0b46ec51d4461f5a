# CPack runs this on the installed files, before it packs them. It puts a .deb's where Debian looks for them.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
file(COPY_FILE "${share}/doc/jugada/LICENSE" "${share}/doc/jugada/copyright")
file(GLOB_RECURSE pages "${share}/man/*.1")
execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
