# These targets put the programs under the project's warnings and its lint. bench/rules.py compiles its own copies.
foreach(model IN ITEMS avoiding chain divisors domineering sliding torus)
  add_executable(${model}_peer ${model}.cpp)
  target_compile_features(${model}_peer PRIVATE cxx_std_20)
endforeach()
target_link_libraries(chain_peer PRIVATE system_gmp)
