#!/usr/bin/env bash
# Builds, serves, tests and times Tongval. Each task installs what it lacks.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=scripts/tools.sh
source scripts/tools.sh
# shellcheck source=scripts/site.sh
source scripts/site.sh

usage() {
  cat <<'TEXT'
./x serve [--port N]   build the page and serve it at http://127.0.0.1:8080
./x site               the site alone, in dist/
./x build              the site in dist/ and target/tongval-site.zip, the command in target/release/tongval
./x test [--full]      lints, library and browser tests; --full adds fuzzing, outside readers and installing
./x bench [PART...]    timings beside the baseline; docs/speed.md names the parts
./x reproduce          the checks of both papers, on the real atlases
./x lint               the lints alone
./x draft              an unoptimised site in dist/, quick to rebuild
./x browser [FILE...]  browser tests on what is in dist/
TEXT
}

serve() {
  local port=8080
  if [ $# -gt 0 ]; then
    [[ $* =~ ^(--port[\ =]|-p\ )([0-9]+)$ ]] || { usage >&2 && exit 2; }
    port=${BASH_REMATCH[2]}
  fi
  need_python
  site
  exec python3 -u -m http.server --bind 127.0.0.1 --directory dist "$port"
}

build() {
  need_python
  site
  cargo build --release --locked
  (cd dist && python3 -m zipfile --create ../target/tongval-site.zip ./*)
}

lint() {
  need_site_tools
  need_node_packages
  need_python_packages
  cargo fmt --all --check
  cargo clippy --locked --package tongval-bindgen --package tongval-manual -- -D warnings
  cargo clippy --locked --all-targets -- -D warnings
  cargo clippy --locked "${WASM[@]}" -- -D warnings
  npm run --silent lint
  ruff check --quiet .
  ruff format --quiet --check .
  mypy
  shellcheck -x x .ci/run scripts/*.sh scripts/stamp tests/outside/run tests/outside/install
}

browser() {
  need_node_packages
  need_browsers
  [ $# -gt 0 ] || set -- tests/browser/*.test.js
  node --test --test-concurrency=2 --test-reporter=spec "$@"
}

test_all() {
  lint
  cargo test --locked
  build
  browser
  if [ "${1:-}" = --full ]; then
    cargo test --locked --test library input::fuzz -- --ignored
    tests/outside/run
    tests/outside/install
  fi
  [ -d ../shared/atlases ] || echo "There is no ../shared, so the tests on real atlases were skipped."
}

reproduce() {
  need_rust
  cargo build --release --locked --quiet
  local rnd=../shared/atlases/rnd
  for files in "../shared/atlases/led-a" "../shared/expected/rnd-40.tsv $rnd/Nederlands.kml" \
    "$rnd/Nederlands-ipa.txt $rnd/Nederlands.kml"; do
    echo "# $files"
    # shellcheck disable=SC2086 # The list is meant to split.
    target/release/tongval table papers $files
  done
}

task=${1:-}
shift || true
case $task in
  serve) serve "$@" ;;
  site) site ;;
  build) build ;;
  test) test_all "$@" ;;
  bench) build; need_node_packages; need_browsers; need_python_packages; node benches/run.js "$@" ;;
  reproduce) reproduce ;;
  lint) lint ;;
  draft) draft ;;
  browser) browser "$@" ;;
  *) usage >&2 && exit 2 ;;
esac
