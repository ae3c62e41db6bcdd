#!/usr/bin/env bash
# translations.sh [FOLDER]: brings the catalogues in FOLDER, by default the project's own, up to date with the sources.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(cd "${1:-$root/resources/translations}" && pwd)
lupdate=$(PATH=/usr/lib/qt6/bin:$PATH command -v lupdate-qt6 lupdate | head -n 1) || true
[[ $lupdate ]] || { echo "translations.sh: Qt's lupdate is not installed." >&2 && exit 1; }

# What these word is sent to peers, is stored, or is printed by a command, and so stays in English, as app/ does.
english=(
  'lib/protocol/messagetext.*' 'lib/protocol/dialect/*' 'lib/protocol/session/*.cpp' 'lib/protocol/widget/*.cpp'
  'lib/model/page/fields.*'
  'lib/server/agents/*' 'lib/server/endpoints/*' 'lib/server/engine/*' 'lib/server/operators/*' 'lib/server/tools/*'
  'lib/client/simulator/scriptedrun.*'
  'lib/runtime/host/forgetting.*' 'lib/runtime/host/relay.*'
)

cd "$root"
leave_out=()
for pattern in "${english[@]}"; do leave_out+=(! -path "$pattern"); done
mapfile -t sources < <(find lib ui \( -name '*.cpp' -o -name '*.h' \) "${leave_out[@]}" | LC_ALL=C sort)

# lupdate reads no TypeScript, so the web desk's tr("…") calls are put to it as C++.
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
find ui/web/desk -name '*.ts' | LC_ALL=C sort | xargs grep -hozP '\btr\(\s*\K"[^"]*"' | tr '\0' '\n' |
  sed 's/.*/QT_TRANSLATE_NOOP("WebDesk", &);/' >"$scratch/webdesk.cpp"
sources+=("$scratch/webdesk.cpp")

update() { "$lupdate" -I . -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=DECLARE_READER_TR \
  -locations none -no-obsolete -disable-heuristic similartext "${sources[@]}" "$@"; }
update -pluralonly -ts "$folder/drawbridge_en.ts"
for catalogue in "$folder"/drawbridge_*.ts; do
  [[ $catalogue == *_en.ts ]] || update -ts "$catalogue"
done
