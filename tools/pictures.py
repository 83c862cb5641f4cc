#!/usr/bin/env python3
"""Records the manual's pictures from the real program, into assets/pictures.

Run `cargo build --release` first. Needs tools/requirements.txt, a Unix, and the fonts DejaVu Sans Mono and
D2Coding (Debian: fonts-dejavu-core, fonts-naver-d2coding).
"""

import os
import pty
import select
import tempfile
import termios
import time
from collections.abc import Iterator
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont
from pyte.screens import Char

ROOT = Path(__file__).resolve().parent.parent
CELL_WIDTH, CELL_HEIGHT, BORDER = 9, 18, 10
INK, PAPER = "#dcdcdc", "#16181d"

# Keys, and how many milliseconds the screen after them is shown.
Script = list[tuple[str, int]]


def find_font(pattern: str, size: int) -> ImageFont.FreeTypeFont:
    folders = [Path("/usr/share/fonts"), Path.home() / "Library/Fonts"]
    for folder in folders:
        for path in sorted(folder.rglob(pattern)):
            return ImageFont.truetype(path, size)
    raise SystemExit(f"no font matches {pattern}")


REGULAR = find_font("DejaVuSansMono.ttf", 15)
BOLD = find_font("DejaVuSansMono-Bold.ttf", 15)
HANGUL = find_font("D2Coding*.tt[cf]", 16)


def colours(cell: Char) -> tuple[str, str]:
    ink = INK if cell.fg == "default" else f"#{cell.fg}"
    paper = PAPER if cell.bg == "default" else f"#{cell.bg}"
    return (paper, ink) if cell.reverse else (ink, paper)


def photograph(screen: pyte.Screen) -> Image.Image:
    size = (screen.columns * CELL_WIDTH + 2 * BORDER, screen.lines * CELL_HEIGHT + 2 * BORDER)
    picture = Image.new("RGB", size, PAPER)
    pen = ImageDraw.Draw(picture)

    def fill(x: int, y: int, colour: str, rows: range, width: int = CELL_WIDTH) -> None:
        pen.rectangle((x, y + rows.start, x + width - 1, y + rows.stop - 1), colour)

    cells = [
        (BORDER + column * CELL_WIDTH, BORDER + row * CELL_HEIGHT, screen.buffer[row][column])
        for row in range(screen.lines)
        for column in range(screen.columns)
    ]
    # All grounds first, since a wide letter reaches into the next cell.
    for x, y, cell in cells:
        fill(x, y, colours(cell)[1], range(CELL_HEIGHT))
    half = CELL_HEIGHT // 2
    blocks = {"▀": range(half), "▄": range(half, CELL_HEIGHT), "█": range(CELL_HEIGHT)}
    for x, y, cell in cells:
        ink = colours(cell)[0]
        if cell.data in blocks:
            fill(x, y, ink, blocks[cell.data])
        else:
            font = HANGUL if "가" <= cell.data <= "힣" else BOLD if cell.bold else REGULAR
            pen.text((x, y + 14), cell.data, ink, font, anchor="ls")
        if cell.underscore:
            fill(x, y, ink, range(CELL_HEIGHT - 2, CELL_HEIGHT - 1))
    if not screen.cursor.hidden:
        x, y, _ = cells[screen.cursor.y * screen.columns + screen.cursor.x]
        fill(x, y, INK, range(CELL_HEIGHT), width=2)
    return picture


class AnsweringScreen(pyte.Screen):
    """In Korean, the program asks where the cursor is before it draws, and waits for the answer."""

    def __init__(self, columns: int, rows: int, terminal: int) -> None:
        super().__init__(columns, rows)
        self.terminal = terminal

    def write_process_input(self, data: str) -> None:
        os.write(self.terminal, data.encode())


def record(
    arguments: str, script: Script, columns: int = 80, rows: int = 24, in_real_time: bool = False
) -> Iterator[Image.Image]:
    with tempfile.TemporaryDirectory() as home:
        process, terminal = pty.fork()
        if process == 0:
            termios.tcsetwinsize(0, (rows, columns))
            program = ROOT / "target/release/hotseat"
            os.execve(program, ["hotseat", *arguments.split()], {"HOTSEAT_HOME": home})
        screen = AnsweringScreen(columns, rows, terminal)
        stream = pyte.ByteStream(screen)
        select.select([terminal], [], [], 5)
        for keys, milliseconds in script:
            os.write(terminal, keys.encode())
            deadline = time.monotonic() + milliseconds / 1000 if in_real_time else 0
            # Otherwise, until the screen has come to rest.
            while (wait := deadline - time.monotonic() if in_real_time else 0.15) > 0:
                if not select.select([terminal], [], [], wait)[0]:
                    break
                stream.feed(os.read(terminal, 1 << 16))
            yield photograph(screen)
        os.write(terminal, b"\x03")
        os.waitpid(process, 0)


def typed(line: str, before_enter: int = 200, after_enter: int = 500) -> Script:
    return [*((key, 110) for key in line[:-1]), (line[-1], before_enter), ("\r", after_enter)]


def main() -> None:
    out = ROOT / "assets/pictures"
    players = "--players Ann,Bo,민수"
    script: Script = [("", 1800)]
    for word in "tank kick know wheel land dream mother robot".split():
        script += typed(word)
    script += [*typed("tank", 1200, 3000), ("\t", 1000), *typed("1S"), ("2", 300), ("D", 1000), ("*", 2600)]
    script += [("\r", 500), *typed("3T", 600, 3000)]
    first, *rest = record(f"words {players}", script)
    first.save(out / "play.gif", save_all=True, append_images=rest, duration=[ms for _, ms in script], loop=0)

    korean = "--ui ko --players 민수,지우"
    stills = {
        "words": (f"words {players}", "tank\rkick\rknow\rwheel\rland\rdream\rmother\rrobot\rta", 80, 24),
        "kakao": ("darts --players Ann,Bo", "1S\r2D*", 80, 24),
        "real-board": ("darts --real-board --prizes 4/9+2 --players Ann,Bo", "T20\r14\rD19\r", 160, 45),
        "x01": ("darts --game 501 --legs 3 --players Ann,Bo", "180\r45\r140\r100\r60\r26\rT20\r", 120, 36),
        "words-ko": (f"words --lang ko --dictionary {korean}", "사과\r과학\r학교\r교실\r실력\r역", 120, 36),
        "kakao-ko": (f"darts {korean}", "1S\r2D*", 80, 24),
    }
    aiming = [("", 300), (" ", 600), (" ", 400), (" ", 1130), (" ", 850)]
    *_, picture = record("darts --throw --players Ann,Bo,민수 --seed 2", aiming, 120, 36, in_real_time=True)
    picture.save(out / "throw.png", optimize=True)
    for name, (arguments, keys, columns, rows) in stills.items():
        (picture,) = record(arguments, [(keys, 0)], columns, rows)
        picture.save(out / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
