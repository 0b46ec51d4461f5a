# jugada itself says what may come next. When it says nothing, fish offers files.

function __jugada_candidates
    set -l words (commandline --tokenize --cut-at-cursor --current-process)
    set -l word (commandline --cut-at-cursor --current-token)
    $words[1] complete -- $words[2..] "$word" 2>/dev/null
end

complete --command jugada --condition '__jugada_candidates | string length --quiet' --no-files \
    --arguments '(__jugada_candidates)'
