"""Records the READMEs' animations and the manual's pictures from the real program.

Usage: python3 scripts/record_pictures.py target/release/mexdrill [NAME...]

With no names it records everything, in English and in Chinese. It needs `pip install pexpect pyte pillow`, a C++
compiler, and the fonts DejaVu Sans Mono, DejaVu Sans and WenQuanYi Micro Hei.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import pexpect
import pyte
from PIL import Image, ImageColor, ImageDraw, ImageFont
from pyte.screens import Char

REPO = Path(__file__).resolve().parents[1]
PICTURES = REPO / "docs/pictures"
ENTER, BACKSPACE, RIGHT, LEFT, END = "\r", "\x7f", "\x1b[C", "\x1b[D", "\x1b[F"


@dataclass(frozen=True)
class Language:
    locale: str
    suffix: str
    animation: Path


@dataclass(frozen=True)
class Picture:
    """The screen of `command` after `keys`; or, if the command ends by itself, its line and what it printed."""

    name: str
    command: str
    # Text that is on the screen in either language. Without it the recording fails, and no wrong picture is saved.
    shows: str
    keys: Sequence[str] = ()
    # Shell lines to run first, in the same scratch folder. They see `mexdrill`, and the checkout as $REPO.
    prepare: Sequence[str] = ()
    rows: int = 24


@dataclass(frozen=True)
class Step:
    """A frame of the animation: the keys that lead to it, how long it stays, and text that it must show."""

    keys: str
    millis: int
    shows: str = ""


def typed(*pieces: str) -> list[Step]:
    return [Step(piece, 250) for piece in pieces]


# What is recorded.

LANGUAGES = [
    Language("en_US.UTF-8", "", REPO / "assets/demo.gif"),
    Language("zh_CN.UTF-8", ".zh-CN", PICTURES / "demo.zh-CN.gif"),
]

WORKED_ROUND = "mexdrill drill --topic win-lose --ask move --level 1 --count 3 --seed 4"

STILLS = [
    Picture("home", "mexdrill", shows="Every-SG"),
    Picture("question", "mexdrill", keys=[ENTER], shows="[·]"),
    Picture("feedback", WORKED_ROUND, keys=["A-2", ENTER, ENTER, RIGHT], shows="7 → 5"),
    Picture("stepper", WORKED_ROUND, keys=["A-2", ENTER, ENTER, " ", "1", END], shows="[L] W  W  W"),
    Picture(
        "explorer",
        "mexdrill explore stoned --bank my-bank.toml",
        keys=["=", "sum(a) % 2 == 1"],
        shows="✗1 1 4",
    ),
    Picture(
        "stress",
        "mexdrill stress stoned --bank my-bank.toml --max 8 -- ./a.out",
        prepare=["sed 's/largest > total/largest >= total/' a.cpp > slip.cpp", "c++ slip.cpp"],
        shows="mexdrill explain",
    ),
    Picture("crack", "mexdrill crack cf-1537d", keys=["n % 2 == 0"], shows="✗L"),
    Picture(
        "class",
        "mexdrill class exports",
        prepare=['cp -r "$REPO/tests/fixtures/exports" exports'],
        shows="mexdrill drill --topic splitting",
        rows=60,
    ),
]

ANIMATION = {
    "mexdrill drill --puzzle kayles-find-the-cut --seed 86": [
        Step("", 2600, shows="C  7"),
        *typed("C", ">", "2", ","),
        Step("3", 1100),
        Step(ENTER, 1900, shows="✗ 7 → 2, 3"),
        Step(ENTER, 2800),
        Step(RIGHT, 2600, shows="5 → 1, 3"),
        Step(RIGHT, 2400, shows="5 → 4"),
        Step(" 1" + END + LEFT * 8, 1100, shows="g(7) = 2"),
        *[Step(RIGHT, 550)] * 7,
        Step(RIGHT, 2600, shows="mex{0, 1, 3, 4, 5}"),
    ],
    "mexdrill crack hdu-1847": [
        Step("", 4000, shows="1000"),
        *typed("n", " %", " 2", " =="),
        Step(" 1", 3200, shows="✗W"),
        *typed(BACKSPACE * 2, BACKSPACE * 3, BACKSPACE, "3", " !="),
        Step(" 0", 2400, shows="✓"),
        Step(ENTER, 4500, shows="HDU 1847"),
    ],
}


# Running the program.

COLUMNS = 80
QUIET_SECONDS, PATIENCE_SECONDS = 0.8, 30


class Screen(pyte.Screen):
    """pyte has no dim text. The program has no italics, so that attribute stands for it."""

    def select_graphic_rendition(self, *attrs: int) -> None:
        dim, italic, normal_weight, upright = 2, 3, 22, 23
        translated: list[int] = []
        codes = iter(attrs)
        for code in codes:
            if code in (38, 48, 58):
                # The numbers that follow are a colour, in which 2 and 22 mean something else.
                kind = next(codes)
                translated += [code, kind, *(next(codes) for _ in range(1 if kind == 5 else 3))]
            else:
                translated += {dim: [italic], normal_weight: [normal_weight, upright]}.get(code, [code])
        super().select_graphic_rendition(*translated)

    def cells(self, row: int) -> list[Char]:
        """A terminal blanks a wide character when half of it is overwritten, but pyte keeps the other half."""
        cells = [self.buffer[row][column] for column in range(self.columns)]
        for column, (left, right) in enumerate(pairwise(tuple(cells))):
            if is_wide(left.data) and right.data:
                cells[column] = self.default_char
            elif not is_wide(left.data) and not right.data:
                cells[column + 1] = self.default_char
        return cells

    def text(self) -> str:
        return "\n".join("".join(cell.data for cell in self.cells(row)) for row in range(self.lines))


class Terminal:
    def __init__(self, command: str, folder: Path, environment: dict[str, str], rows: int) -> None:
        self.command = command
        self.screen = Screen(COLUMNS, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.program: pexpect.spawn[bytes] = pexpect.spawn(
            "/bin/sh", ["-c", f"exec {command}"], cwd=str(folder), env=environment, dimensions=(rows, COLUMNS)
        )
        self.has_ended = False

    def press(self, keys: str, shows: str = "") -> None:
        """Sends the keys, and waits until the screen is still and shows that text."""
        self.program.send(keys)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.has_ended and time.monotonic() < deadline:
            try:
                self.stream.feed(self.program.read_nonblocking(65536, timeout=QUIET_SECONDS))
            except pexpect.EOF:
                self.has_ended = True
            except pexpect.TIMEOUT:
                if shows in self.screen.text() and self.screen.text().strip():
                    return
        if shows not in self.screen.text():
            sys.exit(f"`{self.command}` does not show {shows!r}:\n{self.screen.text()}")

    def printout(self) -> Image.Image:
        """The command as it was typed, and what it printed."""
        prompt = Screen(COLUMNS, len(self.command) // COLUMNS + 2)
        pyte.Stream(prompt).feed(f"\x1b[2m$ \x1b[22;1m{self.command}")
        rows = [screen.cells(row) for screen in (prompt, self.screen) for row in range(last_row(screen) + 1)]
        return drawn(rows)

    def snapshot(self) -> Image.Image:
        cursor = self.screen.cursor
        rows = [self.screen.cells(row) for row in range(self.screen.lines)]
        return drawn(rows, None if cursor.hidden else (cursor.x, cursor.y))


def last_row(screen: Screen) -> int:
    return screen.text().rstrip().count("\n")


def first_block(page: Path, language: str) -> str:
    return page.read_text(encoding="utf-8").split(f"```{language}\n")[1].split("```")[0]


@contextmanager
def started(
    binary: Path, language: Language, command: str, prepare: Sequence[str] = (), rows: int = 24
) -> Iterator[Terminal]:
    """Runs a command with no progress yet, in a folder that has the files of the page on upsolving."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "bin").mkdir()
        (folder / "bin/mexdrill").symlink_to(binary)
        for name, block in (("my-bank.toml", "toml"), ("a.cpp", "cpp")):
            (folder / name).write_text(first_block(REPO / "docs/upsolving.md", block), encoding="utf-8")

        environment = {
            "PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "MEXDRILL_HOME": str(folder / "home"),
            "LANG": language.locale,
            "TERM": "xterm-256color",
            "REPO": str(REPO),
        }
        for line in prepare:
            subprocess.run(line, shell=True, cwd=folder, env=environment, check=True, timeout=120)

        terminal = Terminal(command, folder, environment, rows)
        try:
            yield terminal
        finally:
            terminal.program.close()


# Drawing a screen.

CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 20, 8
BASELINE = 15
BACKGROUND, FOREGROUND = "#1b1d21", "#e2e4e7"
DIM_STRENGTH, SHADES = 0.6, 10
# Each ink, under pyte's names for that colour: as one of 256, and as one of the basic sixteen.
INKS = {
    "#f27d7d": ("cd0000", "red"),
    "#7fd67f": ("00cd00", "green"),
    "#e6c766": ("cdcd00", "brown"),
    "#7fa9ff": ("5c5cff", "brightblue"),
    "#de8fe6": ("cd00cd", "magenta"),
    "#5fcfd9": ("00cdcd", "cyan"),
    FOREGROUND: ("default",),
}
INK_OF = {name: ink for ink, names in INKS.items() for name in names}
ARMS = {
    "LEFT": [(-1, 0)],
    "RIGHT": [(1, 0)],
    "UP": [(0, -1)],
    "DOWN": [(0, 1)],
    "HORIZONTAL": [(-1, 0), (1, 0)],
    "VERTICAL": [(0, -1), (0, 1)],
}


def shade(ink: str, strength: float) -> tuple[int, ...]:
    channels = zip(ImageColor.getrgb(BACKGROUND), ImageColor.getrgb(ink), strict=True)
    return tuple(round(back + (front - back) * strength) for back, front in channels)


@cache
def palette() -> Image.Image:
    """One small palette for every frame, so that an animation stores only what changes."""
    shades = [shade(ink, step / SHADES) for ink in INKS for step in range(1, SHADES + 1)]
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in [ImageColor.getrgb(BACKGROUND), *shades] for channel in colour])
    return image


def is_wide(character: str) -> bool:
    return bool(character) and unicodedata.east_asian_width(character[0]) in ("W", "F")


def box_lines(character: str) -> Image.Image | None:
    """Draws a box character from its Unicode name, out to the cell's edges. A font's own lines leave gaps."""
    name = unicodedata.name(character[0], "")
    if not name.startswith("BOX DRAWINGS") or any(word in name for word in ("DOUBLE", "DASH", "DIAGONAL")):
        return None

    mask = Image.new("L", (CELL_WIDTH, CELL_HEIGHT))
    canvas = ImageDraw.Draw(mask)
    x, y = CELL_WIDTH // 2, CELL_HEIGHT // 2
    if "ARC" in name:
        far_x = x + (CELL_HEIGHT if "RIGHT" in name else -CELL_HEIGHT) * 2
        far_y = y + (CELL_HEIGHT if "DOWN" in name else -CELL_HEIGHT) * 2
        canvas.rounded_rectangle((min(x, far_x), min(y, far_y), max(x, far_x), max(y, far_y)), radius=4, outline=255)
        return mask

    # In "HEAVY DOWN AND RIGHT" the weight carries over; in "DOWN LIGHT AND RIGHT UP HEAVY" each part has its own.
    extra = 0
    for part in name.split(" AND "):
        extra = 1 if "HEAVY" in part else 0 if "LIGHT" in part else extra
        for across, down in (arm for word in part.split() for arm in ARMS.get(word, [])):
            end_x, end_y = x + across * CELL_WIDTH, y + down * CELL_HEIGHT
            canvas.rectangle((min(x, end_x) - extra, min(y, end_y) - extra, max(x, end_x), max(y, end_y)), fill=255)
    return mask


@cache
def font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)


def font_for(character: str, bold: bool) -> ImageFont.FreeTypeFont:
    chinese = font("wqy-microhei.ttc", 18)
    latin = [font(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", 16), font("DejaVuSans.ttf", 14)]
    for candidate in [chinese] if is_wide(character) else [*latin, chinese]:
        # A font draws whatever it lacks as it draws U+FFFF, which is no character.
        if bytes(candidate.getmask(character)) != bytes(candidate.getmask("\uffff")):
            return candidate
    sys.exit(f"No font has {character!r}.")


@cache
def glyph(character: str, bold: bool) -> Image.Image:
    if lines := box_lines(character):
        return lines

    width = CELL_WIDTH * (2 if is_wide(character) else 1)
    mask = Image.new("L", (width, CELL_HEIGHT))
    # The Chinese font has no bold, so it is struck twice.
    for shift in (0, 0.5) if bold and is_wide(character) else (0,):
        place = (width / 2 + shift, BASELINE + is_wide(character))
        ImageDraw.Draw(mask).text(place, character, font=font_for(character, bold), fill=255, anchor="ms")
    return mask


def draw_cell(image: Image.Image, x: int, y: int, cell: Char) -> None:
    mask = glyph(cell.data, cell.bold)
    ink = shade(INK_OF[cell.fg], DIM_STRENGTH if cell.italics else 1)
    if cell.reverse:
        image.paste(ink, (x, y, x + mask.width, y + CELL_HEIGHT))
        ink = ImageColor.getrgb(BACKGROUND)
    image.paste(ink, (x, y), mask)
    if cell.underscore:
        image.paste(ink, (x, y + CELL_HEIGHT - 2, x + mask.width, y + CELL_HEIGHT - 1))


def drawn(rows: list[list[Char]], cursor: tuple[int, int] | None = None) -> Image.Image:
    image = Image.new("RGB", (COLUMNS * CELL_WIDTH + 2 * MARGIN, len(rows) * CELL_HEIGHT + 2 * MARGIN), BACKGROUND)
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            # The second half of a wide character is an empty cell.
            if cell.data:
                draw_cell(image, x, y, cell)
            if (column, row) == cursor:
                image.paste(FOREGROUND, (x, y + 1, x + 2, y + CELL_HEIGHT - 1))
    return image.quantize(palette=palette(), dither=Image.Dither.NONE)


# Saving.


def record_still(binary: Path, language: Language, picture: Picture) -> Path:
    with started(binary, language, picture.command, picture.prepare, picture.rows) as terminal:
        *first_keys, last_keys = ["", *picture.keys]
        for keys in first_keys:
            terminal.press(keys)
        terminal.press(last_keys, picture.shows)
        image = terminal.printout() if terminal.has_ended else terminal.snapshot()

    target = PICTURES / f"{picture.name}{language.suffix}.png"
    image.save(target, optimize=True)
    return target


def record_animation(binary: Path, language: Language) -> Path:
    frames: list[Image.Image] = []
    for command, steps in ANIMATION.items():
        with started(binary, language, command) as terminal:
            for step in steps:
                terminal.press(step.keys, step.shows)
                frames.append(terminal.snapshot())

    durations = [step.millis for steps in ANIMATION.values() for step in steps]
    frames[0].save(language.animation, save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return language.animation


def report(saved: Path) -> None:
    print(f"{saved.relative_to(REPO)}: {saved.stat().st_size // 1000} KB")


def main() -> None:
    known = ["demo", *(picture.name for picture in STILLS)]
    parser = argparse.ArgumentParser(description="Records the animations and the pictures of the manual.")
    parser.add_argument("binary", type=Path)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(known)}; all of them by default")
    arguments = parser.parse_args()
    binary, names = arguments.binary.resolve(), arguments.names or known
    if not binary.is_file():
        parser.error(f"{binary} is not a file")
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no picture is called {', '.join(unknown)}")

    for language in LANGUAGES:
        if "demo" in names:
            report(record_animation(binary, language))
        for picture in STILLS:
            if picture.name in names:
                report(record_still(binary, language, picture))


if __name__ == "__main__":
    main()
