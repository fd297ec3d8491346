# Bash completion for tile13. The words come from --help, so they are always the program's own.
_tile13() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help words=
    if ((COMP_CWORD == 1)); then
        words=$("$1" --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z-]\+\) .*/\1/p')
    elif [[ ${COMP_WORDS[1]} != *[./]* ]]; then
        help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
        if [[ $current == -* ]]; then
            words=$(grep '^  -' <<<"$help" | awk '{print $1}' | grep -o -- '--[a-z-]*')
        elif [[ $previous =~ ^--[a-z-]+$ ]]; then
            words=$(sed -n "s/^  $previous \([a-z-]\+|[a-z|-]\+\).*/\1/p" <<<"$help" | tr '|' ' ')
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _tile13 tile13
