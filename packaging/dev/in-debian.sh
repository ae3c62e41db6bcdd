#!/usr/bin/env bash
# in-debian.sh RELEASE FOLDER: follows the README in a bare Debian of that release (bookworm, trixie), made in FOLDER.
# It clones this repository's HEAD, tests and packages it as an ordinary user, installs the package, removes the clone,
# and has the installed program do its main job. Needs root and debootstrap.
set -euo pipefail
release=${1:?which release?} folder=${2:?which folder?}
root=$(cd "$(dirname "$0")/../.." && pwd)

if [[ ! -x $folder/usr/bin/apt-get ]]; then
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sort -u | head -n 1)
  debootstrap --variant=minbase --include=git,sudo "$release" "$folder" "$mirror"
  # It finds and trusts the package mirrors as this machine does.
  cp /etc/hosts "$folder/etc/hosts"
  cp -r /usr/local/share/ca-certificates "$folder/usr/local/share"
  chroot "$folder" useradd --create-home visitor
  echo 'visitor ALL=(ALL) NOPASSWD: ALL' >"$folder/etc/sudoers.d/visitor"
fi
rm -rf "$folder/srv/origin.git"
git clone --quiet --bare --no-local "$root" "$folder/srv/origin.git"

cat >"$folder/srv/steps" <<'STEPS'
set -euxo pipefail
cd
if [[ -d drawbridge ]]; then git -C drawbridge pull --quiet; else git clone --quiet file:///srv/origin.git drawbridge; fi
cd drawbridge
./dev test
./dev package
sudo apt-get install -y -qq --reinstall --no-install-recommends ./build/drawbridge_*.deb
cd
rm -rf drawbridge
QT_QPA_PLATFORM=offscreen drawbridge --port 0 >console.log &
trap 'kill $!' EXIT
for _ in {1..100}; do grep -q listening console.log && break || sleep 0.1; done
drawbridge simulate "$(sed 's/.*http/ws/' console.log)/ws" --key wk_demo --confirm accept --state state.json \
  --say 'Order this as a gift: express, 2 packs of filters and a kettle'
tr -d ' \n' <state.json | grep -q '"pressed":\[[^]]*"Placeorder"'
STEPS
chroot "$folder" chown -R visitor /srv/origin.git
# The mounts live in a namespace of their own, so they go when this ends.
unshare --mount bash -ec 'mount -t proc proc "$1/proc"; mount --rbind /dev "$1/dev"
  chroot --userspec=visitor:visitor "$1" env -i HOME=/home/visitor USER=visitor LANG=C.UTF-8 PATH=/usr/bin:/usr/sbin \
    bash /srv/steps' - "$folder"
echo "Debian $release: built, tested, packaged, installed and ran"
