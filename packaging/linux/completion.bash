# Bash completion for drawbridge. Commands and options are read from its --help.

_drawbridge() {
  local program=$1 word=$2 previous=$3 command=() words
  local commands
  commands=$(LANGUAGE=en "$program" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]\+\) .*/\1/p')
  if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
    command=("${COMP_WORDS[1]}")
  fi

  if [[ $previous == --data ]]; then
    compopt -o dirnames +o default
  elif [[ $word == -* ]]; then
    words=$("$program" "${command[@]}" --help | sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p')
  elif ((COMP_CWORD == 1)); then
    words=$commands
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _drawbridge drawbridge
