"""Rabbit Hunt. Every method has the handout's name and a snake_case one."""

from typing import Callable, ClassVar, Dict, List, Optional

from . import link
from .chance import Generator

__all__ = ["Direction", "Entity", "Game", "Player"]


class Direction:
    """One of the eight points of the compass."""

    NUM_DIRECTIONS = 8
    NORTH: ClassVar["Direction"]
    NORTHEAST: ClassVar["Direction"]
    EAST: ClassVar["Direction"]
    SOUTHEAST: ClassVar["Direction"]
    SOUTH: ClassVar["Direction"]
    SOUTHWEST: ClassVar["Direction"]
    WEST: ClassVar["Direction"]
    NORTHWEST: ClassVar["Direction"]
    ALL: ClassVar[List["Direction"]]

    def __init__(self, index: int, name: str) -> None:
        self._index = index
        self._digit = str(index)
        self._name = name
        self._rows = (1, 1, 0, -1, -1, -1, 0, 1)[index]
        self._columns = (0, 1, 1, 1, 0, -1, -1, -1)[index]
        setattr(Direction, name.upper(), self)

    def get_delta_x(self) -> int:
        """The change of column: east is +1."""
        return self._columns

    def get_delta_y(self) -> int:
        """The change of row: north is +1."""
        return self._rows

    def rotate(self, n: int) -> "Direction":
        """This direction turned clockwise by n times 45 degrees. Any integer will do."""
        return _DIRECTIONS[(self._index + n) & 7]

    def __repr__(self) -> str:
        return self._name

    def __hash__(self) -> int:
        return self._index

    def __deepcopy__(self, _memo: object) -> "Direction":
        return self

    getDeltaX = get_delta_x
    getDeltaY = get_delta_y


_NAMES = "north northeast east southeast south southwest west northwest".split()
_DIRECTIONS = [Direction(index, name) for index, name in enumerate(_NAMES)]
Direction.ALL = list(_DIRECTIONS)


class Entity:
    """A body on the field. The same bush is always the same object."""

    def __init__(self, kind: str, row: int = 0, column: int = 0) -> None:
        self._kind = kind
        self._row = row
        self._column = column
        self._hash = (row * 512 + column) * 8 + len(kind)

    def is_bush(self) -> bool:
        return self._kind == "bush"

    def is_rabbit(self) -> bool:
        return self._kind == "rabbit"

    def is_fox(self) -> bool:
        return self._kind == "fox"

    def get_row(self) -> int:
        return self._row

    def get_column(self) -> int:
        return self._column

    def distance_to(self, other: "Entity") -> int:
        """The larger of the differences in row and in column."""
        return max(abs(self._row - other._row), abs(self._column - other._column))

    def __repr__(self) -> str:
        return f"{self._kind} at {self._row}, {self._column}"

    def __hash__(self) -> int:
        return self._hash

    isBush = is_bush
    isRabbit = is_rabbit
    isFox = is_fox
    getRow = get_row
    getColumn = get_column
    distanceTo = distance_to


class Game:
    """What every animal may know about a hunt, and its source of random numbers."""

    MAX_RABBIT_STEPS = 100

    def __init__(self, rows: int, columns: int, seed: int) -> None:
        self._rows = rows
        self._columns = columns
        self._generator = Generator(seed)

    def get_row_count(self) -> int:
        """The number of rows, counting the ring of bushes."""
        return self._rows

    def get_column_count(self) -> int:
        """The number of columns, counting the ring of bushes."""
        return self._columns

    def random_int(self, low: int, high: int) -> int:
        """A number from low to high, both included."""
        return self._generator.random_int(low, high)

    def random_direction(self) -> Direction:
        return _DIRECTIONS[self._generator.random_int(0, 7)]

    getRowCount = get_row_count
    getColumnCount = get_column_count
    randomInt = random_int
    randomDirection = random_direction


class _Hunt:
    """The hunt being played. `turn` holds its request's words, and is empty in a constructor."""

    def __init__(self) -> None:
        self.turn: List[bytes] = []
        self.row = self.column = 0
        self.fox_direction = -1
        self.looked: Dict[str, None] = {}
        self.fox = Entity("fox")
        self.bushes: Dict[int, Entity] = {}


_hunt = _Hunt()
_NUMBER = {str(number).encode(): number for number in range(-1, 259)}
_TOO_EARLY = "look() and canMove() cannot be called from a constructor: call them from decide()"


class Player:
    """The mind of an animal. Extend it, and write decide()."""

    def __init__(self, game: Optional[Game] = None, me: Optional[Entity] = None) -> None:
        if game and me:
            self.game = game
            self.me = me

    def decide(self) -> Optional[Direction]:
        """This turn's move, or None to stay."""
        raise NotImplementedError("the rabbit needs a decide() method")

    def look(self, direction: Direction) -> Entity:
        """The first thing along a line."""
        hunt = _hunt
        if not hunt.turn:
            raise RuntimeError(_TOO_EARLY)
        hunt.looked[direction._digit] = None
        distance = _NUMBER[hunt.turn[6 + direction._index]]
        row = hunt.row + direction._rows * distance
        column = hunt.column + direction._columns * distance
        if direction._index == hunt.fox_direction:
            hunt.fox._row, hunt.fox._column = row, column
            return hunt.fox
        bush = hunt.bushes.get(row * 512 + column)
        if bush is None:
            bush = hunt.bushes[row * 512 + column] = Entity("bush", row, column)
        return bush

    def can_move(self, direction: Optional[Direction]) -> bool:
        """Whether the next cell that way has no bush. Staying (None) is always possible."""
        if not _hunt.turn:
            raise RuntimeError(_TOO_EARLY)
        return (direction is None or _hunt.turn[6 + direction._index] != b"1"
                or direction._index == _hunt.fox_direction)

    def get_step_count(self) -> int:
        """The number of steps completed."""
        return _NUMBER[_hunt.turn[2]] if _hunt.turn else 0

    canMove = canStep = can_step = can_move
    getStepCount = get_step_count


def _play_hunt(make_rabbit: Callable[[Game, Entity], Player], game: Game) -> None:
    global _hunt
    hunt = _hunt = _Hunt()
    me = Entity("rabbit")
    rabbit = None
    while (turn := link.next_request())[0] == b"turn":
        hunt.row = me._row = _NUMBER[turn[3]]
        hunt.column = me._column = _NUMBER[turn[4]]
        hunt.fox_direction = _NUMBER[turn[5]]
        hunt.looked = {}
        try:
            if rabbit is None:
                rabbit = make_rabbit(game, me)
            hunt.turn = turn
            move = rabbit.decide()
            if move is not None and not isinstance(move, Direction):
                raise TypeError(f"decide() must return a Direction or None, not {move!r}")
        except BaseException as error:
            link.fail(error)
        else:
            link.reply(("stay " if move is None else move._name + " ") + "".join(hunt.looked))


def play(make_rabbit: Callable[[Game, Entity], Player], rows: int, columns: int) -> None:
    while True:
        _play_hunt(make_rabbit, Game(rows, columns, int(link.next_request()[2])))
