"""Records assets/demo.gif from the real program.

Usage: python3 scripts/record_demo.py target/release/mexdrill
It needs `pip install pexpect pyte pillow` and the DejaVu Sans Mono font.
"""

import os
import sys
import tempfile
from pathlib import Path

import pexpect
import pyte
from PIL import Image, ImageDraw, ImageFont

COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 8
BACKGROUND, FOREGROUND = "#1d1f21", "#d8dadc"
# pyte names the terminal's first sixteen colours by these values.
COLOURS = {"00cdcd": "#5fc9d3", "cd00cd": "#d98fe0", "00cd00": "#7fd17f", "cd0000": "#f07f7f"}
RIGHT = "\x1b[C"

BANK = """format = 1
[[topic]]
id = "splitting"
name = "Splitting games"
[[puzzle]]
id = "demo"
topic = "splitting"
level = 2
game = "kayles"
position = "7 4 2"
show_table = 5
ask = "move"
"""

# The keys, and for how many milliseconds the screen after them is shown.
STEPS: list[tuple[str, int]] = [
    ("", 2200),
    *[(key, 300) for key in "A>2,"],
    ("3", 1500),
    ("\r", 2500),
    ("\r", 3500),
    (RIGHT, 3000),
    (RIGHT, 3000),
    (" 1\x1b[F", 1500),
    ("\x1b[D" * 8, 1200),
    *[(RIGHT, 900)] * 7,
    (RIGHT, 3500),
]


def drawn(screen: pyte.Screen, fonts: dict[bool, ImageFont.FreeTypeFont]) -> Image.Image:
    image = Image.new("RGB", (COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN), BACKGROUND)
    canvas = ImageDraw.Draw(image)
    for row in range(ROWS):
        for column in range(COLUMNS):
            cell = screen.buffer[row][column]
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            ink = COLOURS.get(cell.fg, FOREGROUND)
            if cell.reverse:
                canvas.rectangle((x, y, x + CELL_WIDTH, y + CELL_HEIGHT), fill=ink)
                ink = BACKGROUND
            canvas.text((x, y), cell.data, font=fonts[cell.bold], fill=ink)
    return image.quantize(64, Image.Quantize.FASTOCTREE)


def record(binary: str, home: Path) -> list[Image.Image]:
    (home / "demo.toml").write_text(BANK)
    fonts = {bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", 15) for bold in (False, True)}
    arguments = ["drill", "--lang", "en", "--seed", "1", "--only-bank", str(home / "demo.toml")]
    environment = {"PATH": os.environ["PATH"], "MEXDRILL_HOME": str(home)}
    program = pexpect.spawn(binary, arguments, env=environment, dimensions=(ROWS, COLUMNS))
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    frames: list[Image.Image] = []
    for keys, _ in STEPS:
        program.send(keys)
        try:
            while True:
                stream.feed(program.read_nonblocking(65536, timeout=0.5))
        except pexpect.TIMEOUT:
            frames.append(drawn(screen, fonts))
    program.close()
    return frames


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        first, *rest = record(sys.argv[1], Path(home))
    target = Path(__file__).resolve().parents[1] / "assets/demo.gif"
    first.save(target, save_all=True, append_images=rest, duration=[millis for _, millis in STEPS], loop=0)


if __name__ == "__main__":
    main()
