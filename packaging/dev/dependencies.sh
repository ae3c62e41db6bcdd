# What the build needs, and how to get it. Sourced by ./dev.

build_packages=(
  g++ cmake ninja-build ccache pkgconf
  qt6-base-dev qt6-websockets-dev qt6-svg-dev qt6-qpa-plugins libgl-dev
  qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
  qtkeychain-qt6-dev libboost-dev libcld2-dev libcpp-jwt-dev libfreetype-dev libpcre2-dev libsqlite3-dev libssl-dev libwslay-dev
  libcurl4-openssl-dev libicu-dev libyaml-cpp-dev libzstd-dev nlohmann-json3-dev rapidjson-dev zlib1g-dev
  fonts-inter fonts-jetbrains-mono
)
test_packages=(ffmpeg openssl python3)
browser_packages=(chromium chromium-sandbox firefox-esr)
lint_packages=(git clang-format clang-tidy python3)

cache=${XDG_CACHE_HOME:-$HOME/.cache}/drawbridge
highlighting_prefix=$cache/syntax-highlighting
watched_qt_prefix=$cache/qt-core-tsan

say() { printf 'dev: %s\n' "$*" >&2; }
has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }
installed() { [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    say "There is no sudo. Run this as root, then try again: $*"
    exit 1
  fi
}

# need PURPOSE PACKAGE…
need() {
  local purpose=$1 package missing=()
  shift
  if ! has_apt; then
    [[ -f $build/build.ninja ]] || say "To $purpose, install your system's versions of these Debian packages: $*"
    return
  fi
  for package in "$@"; do installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  say "To $purpose, these packages are missing and will be installed with apt-get: ${missing[*]}"
  ((EUID == 0)) || say "Installing needs root, so sudo may ask for your password."
  as_root apt-get update -qq >&2 || say "Some package lists could not be updated; trying with what is known."
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# The system's own binary sources as source-package sources, in a private folder.
write_source_lists() {
  apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Created-By: Packages' 'Component: main' |
    sort -u | while read -r uri release; do
    if [[ $release == "$1" ]]; then echo "deb-src $uri $release main"; fi
  done >"$2/debian.list"
}

# build_source_package NAME PREFIX TARGET CMAKE_OPTION…: builds one of the system's own source packages.
build_source_package() {
  local name=$1 prefix=$2 target=$3 work=$2-build
  rm -rf "$work"
  mkdir -p "$prefix" "$work"/{sources,lists/partial,cache}
  write_source_lists "$(. /etc/os-release && echo "$VERSION_CODENAME")" "$work/sources"
  local apt=(apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$work/sources"
    -o Dir::State::lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User="$(id -un)"
    -o APT::Update::Post-Invoke::= -o APT::Update::Post-Invoke-Success::=)
  (
    cd "$work" &&
      "${apt[@]}" update &&
      "${apt[@]}" source "$name" &&
      cmake -S "$name"-*/ -B build -G Ninja -DCMAKE_INSTALL_PREFIX="$prefix" "${@:4}" &&
      cmake --build build --parallel "$(nproc)" --target "$target" &&
      { [[ $target == install ]] || cp -a build/lib/lib*"$target".so.* "$prefix"; }
  ) >"$work/log" 2>&1 || {
    tail -n 30 "$work/log" >&2
    say "Building $name failed. The whole log is $work/log"
    exit 1
  }
  touch "$prefix/complete"
  rm -rf "$work"
}

# Debian 12 packages KSyntaxHighlighting for Qt 5 only, but its source package builds against Qt 6.
need_syntax_highlighting() {
  if ! has_apt; then
    [[ -f $build/build.ninja ]] || say "It also needs KDE's syntax highlighting for Qt 6: libkf6syntaxhighlighting-dev"
    return
  fi
  if installed libkf6syntaxhighlighting-dev || [[ -f $highlighting_prefix/complete ]]; then return; fi
  [[ -n $(apt-cache policy libc6 | grep ' Packages$') ]] || as_root apt-get update -qq >&2
  if apt-cache show libkf6syntaxhighlighting-dev >/dev/null 2>&1; then
    need "highlight JSON" libkf6syntaxhighlighting-dev
    return
  fi

  need "build KSyntaxHighlighting" dpkg-dev extra-cmake-modules perl
  say "This system has no KSyntaxHighlighting for Qt 6. Building its source package, once, into $highlighting_prefix"
  build_source_package ksyntax-highlighting "$highlighting_prefix" install -DCMAKE_BUILD_TYPE=Release \
    -DBUILD_WITH_QT6=ON -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=ON \
    -DKDE_INSTALL_USE_QT_SYS_PATHS=OFF -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Quick=ON
}

# ThreadSanitizer cannot see the locks of an ordinary Qt Core, and would take every queued call for a race.
need_watched_qt_core() {
  [[ ! -f $watched_qt_prefix/complete ]] || return 0
  need "build Qt Core" dpkg-dev perl libb2-dev libdouble-conversion-dev libglib2.0-dev libicu-dev zlib1g-dev
  say "Building the system's Qt Core with ThreadSanitizer, once, into $watched_qt_prefix"
  # The sanitizer cannot follow the clone() that forkfd_pidfd would start processes with.
  build_source_package qt6-base "$watched_qt_prefix" Core \
    -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Release -DFEATURE_sanitize_thread=ON \
    -DFEATURE_optimize_size=ON -DFEATURE_relocatable=OFF -DCMAKE_INSTALL_PREFIX=/usr \
    -DQT_FORCE_FIND_TOOLS=ON -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$(qmake6 -query QT_INSTALL_LIBS)/cmake" \
    -DINSTALL_PLUGINSDIR="$(qmake6 -query QT_INSTALL_PLUGINS)" \
    -DINSTALL_TRANSLATIONSDIR="$(qmake6 -query QT_INSTALL_TRANSLATIONS)" \
    -DFEATURE_{concurrent,dbus,forkfd_pidfd,gui,network,sql,testlib,xml}=OFF
}

# Any Node from 18 on will do, wherever it came from.
need_node() {
  command -v node >/dev/null && command -v npm >/dev/null || need "bundle the widget" nodejs npm
}

# The linter, the type checker and the browsers' drivers. The build installs the bundler by itself.
need_web_tools() {
  local web=$root/ui/web
  local installed_lock=$web/node_modules/.installed-lock.json
  need_node
  ! cmp -s "$web/package-lock.json" "$installed_lock" || return 0
  say "Installing the packages of ui/web/package-lock.json with npm"
  (cd "$web" && npm ci --include=dev --ignore-scripts --prefer-offline --loglevel=error >&2)
  cp "$web/package-lock.json" "$installed_lock"
}

need_bench_peers() {
  need "run the benchmarks" "${test_packages[@]}" jq sqlite3 xvfb xdotool
  need_node
  [[ -d $cache/node_modules/ws ]] || npm install --prefix "$cache" --no-audit --no-fund --loglevel=error ws@8.23.4 >&2
  # Debian's mitmproxy is several major versions behind.
  if [[ -z ${MITMDUMP:-} && ! -d $cache/mitmproxy ]] && command -v micromamba >/dev/null; then
    say "Installing mitmproxy 12 from conda-forge into $cache/mitmproxy, to compare the proxy with"
    micromamba create -q -y -p "$cache/mitmproxy" -c conda-forge mitmproxy=12 >&2
  fi
  if [[ -d $cache/mitmproxy ]]; then export MITMDUMP=${MITMDUMP:-$cache/mitmproxy/bin/mitmdump}; fi
}
