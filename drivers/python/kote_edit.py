"""Applies one edit to a source, and runs that. The protocol is described in src/edit/weave.rs."""


def kote_load(source: str, edits: "list[list[tuple[int, int, str]]]") -> None:
    import os
    import sys

    edit, fuel, milliseconds = map(int, os.environ["KOTE_EDIT"].split()[:3])
    text = source.encode()
    for start, end, new in edits[edit - 1] if 0 < edit <= len(edits) else ():
        text = text[:start] + new.encode() + text[end:]
    code = compile(text.decode(), "<edited>", "exec")
    counts: dict[int, int] = {}
    due: dict[int, int] = {}

    def count(frame: "object", event: str, _: object) -> "object":
        nonlocal fuel
        if event == "line":
            line = frame.f_lineno  # type: ignore[attr-defined]
            visits = counts[line] = counts.get(line, 0) + 1
            if visits > due.get(line, 0):
                due[line] = visits + visits // 16
                os.write(2, b"@kote %d %d\n" % (line, visits))
            fuel -= 1
            if fuel == 0:
                os._exit(1)
        elif frame.f_code.co_filename != "<edited>":  # type: ignore[attr-defined]
            return None
        return count

    # The module `signal` takes longer to import than most runs take.
    signal = __import__("_signal")
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, milliseconds / 1000)
    if edit == 0:
        sys.settrace(count)  # type: ignore[arg-type]
    exec(code, globals())  # noqa: S102
