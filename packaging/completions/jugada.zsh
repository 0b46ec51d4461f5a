#compdef jugada
# jugada itself says what may come next. When it says nothing, zsh offers files.

local -a found
found=(${(f)"$(${~words[1]} complete -- "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
if (( $#found )); then
  found=("${(@)${(@)found%$'\t'}/$'\t'/:}")
  _describe jugada found
else
  compset -P '--*='
  _files
fi
