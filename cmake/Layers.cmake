# The libraries, lowest first, each with its folder and the others that it may link. ARCHITECTURE.md explains the layers.
# A library sees only the headers of those that it links, so a forbidden #include does not compile either.

set(JUGADA_LIBRARIES "")
macro(jugada_layer name folder)
  list(APPEND JUGADA_LIBRARIES ${name})
  set(JUGADA_FOLDER_${name} ${folder})
  set(JUGADA_MAY_USE_${name} ${ARGN})
endmacro()

jugada_layer(core             libs/core)
jugada_layer(report           libs/report             core)
jugada_layer(command          libs/command            core report)
jugada_layer(rules            libs/rules              core)
jugada_layer(isl_calls        libs/isl_calls          core)
jugada_layer(sequences        libs/sequences          rules)
jugada_layer(rule_command     libs/rule_command       rules sequences command)

jugada_layer(karel_lang       areas/karel/lang        core)
jugada_layer(karel_world      areas/karel/world       core)
jugada_layer(karel_vm         areas/karel/vm          karel_lang karel_world)
jugada_layer(karel_judge      areas/karel/judge       karel_vm)
jugada_layer(karel_setting    areas/karel/setting     karel_judge)
jugada_layer(karel_explain    areas/karel/explain     karel_setting report)
jugada_layer(karel_commands   areas/karel/commands    karel_explain command)

# Rebelde is a Karel problem, so it is the one area that uses another.
jugada_layer(rebelde          areas/rebelde/engine    karel_world)
jugada_layer(rebelde_explain  areas/rebelde/explain   rebelde karel_explain)
jugada_layer(rebelde_commands areas/rebelde/commands  rebelde_explain karel_commands)

jugada_layer(lattice          areas/frog/lattice      core isl_calls)
jugada_layer(frog             areas/frog/engine       lattice rules)
jugada_layer(frog_explain     areas/frog/explain      frog report)
jugada_layer(frog_commands    areas/frog/commands     frog_explain rule_command)

jugada_layer(games            areas/games/engine      core rules)
jugada_layer(patterns         areas/games/patterns    games isl_calls)
jugada_layer(games_explain    areas/games/explain     patterns report)
jugada_layer(games_commands   areas/games/commands    games_explain rule_command)

jugada_layer(studio_backend   studio/backend          rebelde_commands frog_commands games_commands)
jugada_layer(commands         apps/commands           command studio_backend)

# Stops the configuration if a library links one that the table above does not allow, however the link was added.
function(jugada_check_layers)
  foreach(library IN LISTS JUGADA_LIBRARIES)
    get_target_property(direct jugada_${library} LINK_LIBRARIES)
    get_target_property(exported jugada_${library} INTERFACE_LINK_LIBRARIES)
    string(REGEX MATCHALL "jugada(::|_)[a-z_]+" links "${direct};${exported}")
    foreach(link IN LISTS links)
      string(REGEX REPLACE "^jugada(::|_)" "" used ${link})
      if(NOT used IN_LIST JUGADA_MAY_USE_${library})
        message(FATAL_ERROR "Layering: ${library} may not link ${used}. See cmake/Layers.cmake.")
      endif()
    endforeach()
  endforeach()
endfunction()
