import io
import pickle

import numpy as np
import pytest
from matplotlib.image import imread

import gridfate

TEXT = ".#..\n...#\n.^..\n..#.\n"
ROWS = TEXT.split()
CHARACTERS = np.array([list(row) for row in ROWS])


@pytest.mark.parametrize(
    "source",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        "\n" + "".join(f"    {row}\n" for row in ROWS) + "    ",
        TEXT.encode(),
        io.StringIO(TEXT),
        io.BytesIO(TEXT.encode()),
        ROWS,
        TEXT.splitlines(keepends=True),
        [list(row) for row in ROWS],
        np.array(ROWS),
        CHARACTERS,
        CHARACTERS.astype("S1"),
        CHARACTERS.astype("U5"),
        CHARACTERS.astype(object),
        np.asfortranarray(CHARACTERS),
        CHARACTERS.view(np.uint32).astype(np.uint8),
        gridfate.Lab(TEXT),
    ],
)
def test_every_form_of_a_map_reads_alike(source):
    assert str(gridfate.Lab(source)) == TEXT


def test_a_path_or_a_files_name_is_read(tmp_path):
    path = tmp_path / "día 6.txt"
    path.write_text(TEXT)
    assert gridfate.Lab(path) == gridfate.Lab(str(path)) == gridfate.Lab(TEXT)
    with pytest.raises(FileNotFoundError):
        gridfate.Lab(tmp_path / "absent.txt")
    with pytest.raises(ValueError, match="nor is that the name of a file"):
        gridfate.Lab("absent.txt")


def test_a_parse_error_has_its_place(tmp_path):
    path = tmp_path / "input.txt"
    path.write_text("LLL\nLL?\nLLL\n")
    with pytest.raises(ValueError, match=r"input\.txt, line 2, column 3: ") as caught:
        gridfate.seats(path)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column) == (2, 3)


def test_a_foreign_character_in_an_array_is_not_taken_for_another():
    with pytest.raises(gridfate.ParseError, match="line 2, column 2"):
        gridfate.Hall(np.array([["L", "L"], ["L", chr(256 + ord("L"))], ["L", "L"]]))


def test_what_is_no_map_is_refused():
    with pytest.raises(TypeError, match="not int"):
        gridfate.patrol(6)
    with pytest.raises(ValueError, match="from_mask"):
        gridfate.seats(np.ones((3, 3), bool))
    with pytest.raises(ValueError, match="truth values"):
        gridfate.Hall.from_masks(CHARACTERS)
    with pytest.raises(ValueError):
        gridfate.Hall.from_masks([[1, 0]], [[0, 1]])
    with pytest.raises(ValueError):
        gridfate.Lab.from_mask([[1, 0]], (0, 0))


@pytest.mark.parametrize("shape", [(1, 1), (3, 70), (129, 65)])
def test_masks_come_back_as_they_went(shape):
    random = np.random.default_rng(1).random(shape[::-1]).T
    hall = gridfate.Hall.from_masks(random < 0.8, random < 0.3)
    assert np.array_equal(hall.seat_mask, random < 0.8)
    assert np.array_equal(hall.occupied_mask, np.asarray(hall) == "#")
    assert hall.occupied == (random < 0.3).sum()
    assert gridfate.Hall.from_masks(random < 0.8).occupied == 0


def test_a_patrol_goes_from_masks_to_masks():
    lab = gridfate.Lab.from_mask(CHARACTERS == "#", np.argwhere(CHARACTERS == "^")[0])
    assert (str(lab), lab.guard) == (TEXT, (2, 1, "north"))
    assert np.array_equal(lab.obstacle_mask, CHARACTERS == "#")
    result = gridfate.patrol(lab)
    assert np.argwhere(result.visited_mask).tolist() == [[1, 1], [1, 2], [2, 0], [2, 1], [2, 2]]
    assert np.argwhere(result.loop_obstruction_mask).tolist() == [[2, 0]]
    assert str(gridfate.Lab.from_mask([[0, 1]], (0, 0, "west"))) == "<#\n"


@pytest.mark.parametrize("puzzle", ["seats", "patrol"])
def test_a_notebook_shows_what_the_program_saves(puzzle, program, tmp_path):
    text = gridfate.generate(puzzle, size=60)
    program(puzzle, "-o", tmp_path / "saved.png", "--scale", 10, text=text)
    result = getattr(gridfate, puzzle)(text)
    assert np.array_equal(imread(io.BytesIO(result._repr_png_())), imread(tmp_path / "saved.png"))


def test_a_notebook_shows_each_kind_of_cell_in_its_own_colour():
    for small_map in (gridfate.Hall(".L#"), gridfate.Lab(".^#")):
        pixels = imread(io.BytesIO(small_map._repr_png_()))
        side = len(pixels)
        assert len({tuple(pixel) for pixel in pixels[side // 2, side // 2 :: side]}) == 3
