#!/usr/bin/env bash
# translations.sh [FOLDER]: brings the catalogues in FOLDER, by default the project's own, up to date with the sources.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(cd "${1:-$root/resources/translations}" && pwd)
lupdate=$(PATH=/usr/lib/qt6/bin:$PATH command -v lupdate-qt6 lupdate | head -n 1) || true
[[ $lupdate ]] || { echo "translations.sh: Qt's lupdate is not installed." >&2 && exit 1; }

# What these word is sent to peers, is stored, or is printed by a command, and so stays in English, as app/ does.
english=(
  'lib/agents/*' 'lib/engine/*' 'lib/protocol/*' 'lib/server/*' 'lib/tools/*'
  'lib/client/scriptedrun.*'
  'lib/desk/desk.*' 'lib/desk/forgetting.*' 'lib/desk/operatorsocket.*' 'lib/desk/relay.*'
  'lib/page/fields.*'
)

cd "$root"
leave_out=()
for pattern in "${english[@]}"; do leave_out+=(! -path "$pattern"); done
mapfile -t sources < <(find lib ui \( -name '*.cpp' -o -name '*.h' \) "${leave_out[@]}" | LC_ALL=C sort)

update() { "$lupdate" -I lib -I ui -locations none -no-obsolete -disable-heuristic similartext "${sources[@]}" "$@"; }
update -pluralonly -ts "$folder/drawbridge_en.ts"
for catalogue in "$folder"/drawbridge_*.ts; do
  [[ $catalogue == *_en.ts ]] || update -ts "$catalogue"
done
