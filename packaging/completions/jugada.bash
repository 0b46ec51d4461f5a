# shellcheck shell=bash
# jugada itself says what may come next. When it says nothing, bash offers files.

_jugada() {
  local word words=()
  # bash splits --lang=es at the sign.
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [ "$word" = "=" ] || words+=("$word")
  done
  word=${COMP_WORDS[COMP_CWORD]}
  mapfile -t COMPREPLY < <("${COMP_WORDS[0]/#\~/$HOME}" complete -- "${words[@]}" "${word#=}" 2>/dev/null)
  COMPREPLY=("${COMPREPLY[@]%%$'\t'*}")
}

complete -o default -F _jugada jugada
