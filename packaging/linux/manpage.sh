#!/usr/bin/env bash
# manpage.sh PROGRAM: prints the manual page, made from the --help of every command.
set -euo pipefail
program=$1
export LANGUAGE=en LC_ALL=C.UTF-8

# Turns one command's --help into a usage line, its description, and a tagged paragraph for each option.
describe() {
  "$program" "$@" --help | sed -e 's/\\/\\e/g' -e 's/-/\\-/g' | awk '
    /^Usage: / { print ".B " substr($0, 8); print ".PP"; next }
    /^Commands/ { skip = 1 }
    /^$/ { skip = 0; next }
    skip || /^(Options|Arguments):$/ || /^  \\-[hv], / { next }
    /^  [^ ]/ {
      line = substr($0, 3)
      split(line, parts, /  +/)
      print ".TP\n.B " parts[1]
      $0 = substr(line, length(parts[1]) + 1)
    }
    { sub(/^ +/, ""); if ($0 != "") print "\\&" $0 }'
}

cat <<TEXT
.TH DRAWBRIDGE 1 "" "$("$program" --version)" "User Commands"
.SH NAME
drawbridge \- console for AI agents that talk over WebSocket and act on web pages
.SH SYNOPSIS
$(describe)
.SH COMMANDS
TEXT
for command in $("$program" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]\+\) .*/\1/p'); do
  echo ".SS $command"
  describe "$command"
done
cat <<'TEXT'
.SH ENVIRONMENT
.TP
.B DRAWBRIDGE_TOKEN
The token, for a command that takes \-\-token.
.TP
.B DRAWBRIDGE_BROWSER
The Chromium or Chrome that opens real pages, in place of the one on the PATH.
.TP
.B DRAWBRIDGE_JWT_SECRET
Signs and checks tokens, in place of the random secret in the data folder.
.SH FILES
.TP
.I ~/.local/share/drawbridge
A data folder for each workspace: store, secret and recordings.
.TP
.I ~/.config/drawbridge/console.ini
Theme, layout and recent files.
.TP
.I /usr/share/doc/drawbridge/docs
The manual.
.SH EXIT STATUS
0 on success, 1 when the thing tested failed, and 2 on wrong usage or an unreadable file.
TEXT
