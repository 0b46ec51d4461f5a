# The drop-in names, the shells' completions and the man pages.

# Off PATH, where they shadow nobody's tools. The links are relative, so an installed tree can move.
file(RELATIVE_PATH binary ${CMAKE_INSTALL_FULL_LIBEXECDIR}/jugada ${CMAKE_INSTALL_FULL_BINDIR}/jugada)
foreach(name IN ITEMS karel karel.wasm kareljs rekarel)
  file(CREATE_LINK ${binary} ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/jugada)
endforeach()

install(FILES completions/jugada.bash DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions RENAME jugada)
install(FILES completions/jugada.zsh DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/zsh/site-functions RENAME _jugada)
install(FILES completions/jugada.fish DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/fish/vendor_completions.d)

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT jugada.en.1 jugada.es.1
                     COMMAND jugada man-page --lang en > jugada.en.1
                     COMMAND jugada man-page --lang es > jugada.es.1
                     DEPENDS jugada COMMENT "Writing the man pages")
  add_custom_target(man_pages ALL DEPENDS jugada.en.1 jugada.es.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/jugada.en.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME jugada.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/jugada.es.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/es/man1 RENAME jugada.1)
endif()
