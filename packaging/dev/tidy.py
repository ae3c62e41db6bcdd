"""tidy.py BUILD_FOLDER FOLDER…: runs clang-tidy on every source under those folders.

Nearly all of clang-tidy's time goes to Qt's headers, so the sources of each target are checked as one unit.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

root = Path.cwd()
build = Path(sys.argv[1]).resolve()
folders = [root / folder for folder in sys.argv[2:]]


def checking_flags(command):
    """The flags that decide what the code means, less the precompiled header, which only its compiler can read."""
    words = shlex.split(command)
    flags = ["-fPIC", "-ferror-limit=0"]
    for word, following in zip(words, words[1:]):
        if word.startswith(("-D", "-I", "-std=")):
            flags.append(word)
        elif word == "-isystem":
            flags += [word, following]
    return flags


def sources_in(file):
    """A unity build compiles generated files, which include the real ones."""
    return map(Path, re.findall(r'#include "(.+)"', file.read_text())) if file.parent.name == "Unity" else [file]


unchecked = {source for folder in folders for source in folder.rglob("*.cpp")}
units = {}
for entry in json.loads((build / "compile_commands.json").read_text()):
    if found := unchecked.intersection(sources_in(Path(entry["file"]))):
        unchecked -= found
        sources, flags = units.setdefault(re.search(r" -o \S*CMakeFiles/(\w+)\.dir/", entry["command"])[1], ([], []))
        sources += found
        flags[:] = max(flags, checking_flags(entry["command"]), key=len)
if unchecked:
    sys.exit(f"No target compiles {', '.join(map(str, unchecked))}")


def check(target):
    sources, flags = units[target]
    unit = build / "tidy" / f"{target}.cpp"
    unit.parent.mkdir(exist_ok=True)
    unit.write_text("".join(f'#include "{source}"\n' for source in sorted(sources)))
    own_files = "^(" + "|".join(re.escape(str(folder)) for folder in folders) + ")/"
    run = subprocess.run(
        ["clang-tidy", "--quiet", f"--config-file={root}/.clang-tidy", f"--header-filter={own_files}", unit, "--", *flags],
        capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
    return run.returncode == 0


with ThreadPoolExecutor(os.cpu_count()) as pool:
    results = list(pool.map(check, units))
print(f"clang-tidy: {results.count(True)} of {len(results)} targets are clean")
sys.exit(0 if results and all(results) else 1)
