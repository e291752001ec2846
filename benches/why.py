"""How often `kote why` points at the right line, on a folder of wrong programs.

Usage: python3 benches/why.py KOTE FOLDER [--log FILE] [--retest COUNT]

Each subfolder holds one program, `wrong.EXT`, and may hold two more files:

- `lines.txt` lists the lines at fault. Without it, only fixes are counted.
- `arguments.txt` has one more argument of `why` on each line, such as `--against` and a file.
  Paths start from the subfolder.

`--retest` tries each checked fix on that many other inputs. `--log` keeps each result as a line
of JSON, and a later call goes on from there.
"""

from __future__ import annotations

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

# Not the seed on which a fix was checked.
OTHER_SEED = "20261225"


@dataclass
class Result:
    name: str
    language: str
    seconds: float
    found: bool
    lines: list[int]
    right_lines: list[int]
    checked: bool
    fixed_source: str | None
    # Whether a checked fix failed another input, if it was tried on any.
    refuted: bool | None


def lines_of(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []


def ask(kote: Path, folder: Path, words: list[str]) -> dict[str, Any]:
    words = [str(kote), *words, "--json", *lines_of(folder / "arguments.txt")]
    done = subprocess.run(words, cwd=folder, capture_output=True, check=False)
    answer: dict[str, Any] = json.loads(done.stdout or "{}")
    return answer


def is_refuted(kote: Path, wrong: Path, source: str, count: int) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        fixed = Path(scratch) / wrong.name
        fixed.write_text(source, encoding="utf-8")
        flags = ["--seed", OTHER_SEED, "--count", str(count), "--seconds", "300"]
        return bool(ask(kote, wrong.parent, ["stress", str(fixed), *flags])["found"])


def measure(kote: Path, wrong: Path, retest: int) -> Result:
    started = time.monotonic()
    answer = ask(kote, wrong.parent, ["why", wrong.name, "--fix"])
    seconds = time.monotonic() - started
    fixed = answer.get("fixed_source")
    labels = " ".join(lines_of(wrong.with_name("lines.txt"))).split()
    return Result(
        name=wrong.parent.name,
        language={".cc": "cpp"}.get(wrong.suffix, wrong.suffix[1:]),
        seconds=round(seconds, 2),
        found=answer.get("found", False),
        lines=[line["line"] for line in answer.get("lines", [])],
        right_lines=[int(label) for label in labels],
        checked=fixed is not None,
        fixed_source=fixed,
        refuted=is_refuted(kote, wrong, fixed, retest) if fixed and retest else None,
    )


def row(title: str, results: list[Result]) -> str:
    def share(count: int) -> str:
        return f"{count} ({count / len(results):.0%})"

    def is_right(result: Result, first: int) -> bool:
        return bool(set(result.lines[:first]) & set(result.right_lines))

    labelled = [it for it in results if it.right_lines]
    retested = [it.refuted for it in results if it.refuted is not None]
    elsewhere = sum(it.checked and not is_right(it, 3) for it in labelled)
    cells = [
        title,
        str(len(results)),
        str(sum(it.found for it in results)),
        share(sum(it.checked for it in results)),
        share(sum(is_right(it, 1) for it in labelled)) if labelled else "",
        share(sum(is_right(it, 3) for it in labelled)) if labelled else "",
        str(elsewhere) if labelled else "",
        f"{sum(retested)} of {len(retested)}" if retested else "",
        f"{statistics.median(it.seconds for it in results):.1f} s",
        f"{max(it.seconds for it in results):.1f} s",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("kote", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--log", type=Path)
    parser.add_argument("--retest", type=int, default=0)
    given = parser.parse_args()
    logged = lines_of(given.log) if given.log else []
    results = [Result(**json.loads(line)) for line in logged]
    for wrong in sorted(given.folder.glob("*/wrong.*")):
        if all(it.name != wrong.parent.name for it in results):
            results.append(measure(given.kote.resolve(), wrong, given.retest))
            if given.log:
                with given.log.open("a", encoding="utf-8") as log:
                    print(json.dumps(asdict(results[-1])), file=log)
    print(
        "| language | programs | failing input | checked fix | right line first | among three"
        " | checked elsewhere | fixes refuted | median | longest |"
    )
    print("| --- " * 10 + "|")
    for language in sorted({it.language for it in results}):
        print(row(language, [it for it in results if it.language == language]))
    print(row("all", results))


if __name__ == "__main__":
    main()
