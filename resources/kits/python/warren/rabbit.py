"""Rabbit Hunt. Every method has the handout's name and a snake_case one."""

from typing import Callable, ClassVar, Dict, List, Optional

from . import link
from .chance import Generator
from .watcher import Watcher

__all__ = ["Direction", "Entity", "Game", "Player"]

_CAPACITY = 256
_STRIDE = 512
_NUMBER = {str(number).encode(): number for number in range(-1, 259)}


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
        # Where a turn has the distance this way, and what each distance adds to a cell's number.
        self._word = 6 + index
        self._strides = {word: (self._rows * _STRIDE + self._columns) * distance
                         for word, distance in _NUMBER.items()}
        setattr(Direction, name.upper(), self)

    def get_delta_x(self) -> int:
        """The change of column: east is +1."""
        return self._columns

    def get_delta_y(self) -> int:
        """The change of row: north is +1."""
        return self._rows

    def rotate(self, n: int) -> "Direction":
        """This direction turned clockwise by n times 45 degrees. Any integer will do."""
        try:
            return _DIRECTIONS[(self._index + n) & 7]
        except TypeError:
            raise TypeError(f"rotate() needs a whole number, not {n!r}") from None

    def __repr__(self) -> str:
        return self._name

    def __hash__(self) -> int:
        return self._index

    def __copy__(self) -> "Direction":
        return self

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
        self._hash = (row * _STRIDE + column) * 8 + len(kind)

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
        try:
            return max(abs(self._row - other._row), abs(self._column - other._column))
        except AttributeError:
            raise TypeError(f"distance_to() needs an Entity, not {other!r}") from None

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


class _Bushes(Dict[int, Entity]):
    """By the number of their cell."""

    def __missing__(self, cell: int) -> Entity:
        bush = self[cell] = Entity("bush", *divmod(cell, _STRIDE))
        return bush


class _Hunt:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.me = Entity(link.game)
        self.other = Entity("rabbit" if link.game == "fox" else "fox")
        self.bushes = _Bushes()
        self.player: Optional[Player] = None


# The turn being taken. Looks are most of a player's time, and these are the quickest to read.
_turn: List[bytes] = []  # Its request's words; empty in a constructor.
_here = 0
_other_way: Optional[Direction] = None
_other = Entity("fox")
_bushes = _Bushes()
_looked: Dict[str, None] = {}


def _misuse(method: str, direction: object) -> Exception:
    if not _turn:
        return RuntimeError(
            "look() and canMove() cannot be called from a constructor: call them from decide()")
    return TypeError(f"{method}() needs a Direction, not {direction!r}")


class Player:
    """The mind of an animal. Extend it, and write decide()."""

    def __init__(self, game: Optional[Game] = None, me: Optional[Entity] = None) -> None:
        if game and me:
            self.game = game
            self.me = me

    def decide(self) -> Optional[Direction]:
        """This turn's move, or None to stay."""
        raise NotImplementedError("the player needs a decide() method")

    def look(self, direction: Direction) -> Entity:
        """The first thing along a line."""
        try:
            cell = _here + direction._strides[_turn[direction._word]]
        except (AttributeError, IndexError):
            raise _misuse("look", direction) from None
        _looked[direction._digit] = None
        if direction is _other_way:
            _other._row, _other._column = divmod(cell, _STRIDE)
            return _other
        return _bushes[cell]

    def can_move(self, direction: Optional[Direction]) -> bool:
        """Whether the next cell that way has no bush. Staying (None) is always possible."""
        if direction is None and _turn:
            return True
        if not _turn or not isinstance(direction, Direction):
            raise _misuse("can_move", direction)
        return _turn[direction._word] != b"1" or direction is _other_way

    def get_step_count(self) -> int:
        """The number of steps completed."""
        return _NUMBER[_turn[2]] if _turn else 0

    canMove = canStep = can_step = can_move
    getStepCount = get_step_count


def play(make_player: Callable[[Game, Entity], Player], rows: int, columns: int) -> None:
    """Plays hunts: many at once if the player's code shares nothing, or else one at a time."""
    global _turn, _here, _other_way, _other, _bushes, _looked
    watcher = Watcher.current
    shared = None
    if not watcher.is_on:
        from .sharing import lists_to_watch
        shared = lists_to_watch(Direction)
    link.replies.append(f"ready {1 if shared is None else _CAPACITY}\n")
    watched = [Direction.ALL, *(shared or [])]
    copies = [container.copy() for container in watched]
    ways = {word: _DIRECTIONS[number] for word, number in _NUMBER.items() if 0 <= number < 8}
    hunts: Dict[bytes, _Hunt] = {}
    while True:
        for line in link.next_lines():
            words = line.split()
            if words[0] != b"turn":
                if words[0] == b"start":
                    hunts[words[1]] = _Hunt(Game(rows, columns, int(words[2])))
                else:
                    del hunts[words[1]]
                continue
            hunt = hunts[words[1]]
            me = hunt.me
            row = me._row = _NUMBER[words[3]]
            column = me._column = _NUMBER[words[4]]
            _here = row * _STRIDE + column
            _other_way = ways.get(words[5])
            _other = hunt.other
            _bushes = hunt.bushes
            _looked = {}
            try:
                if hunt.player is None:
                    _turn = []
                    watcher.player = hunt.player = make_player(hunt.game, me)
                _turn = words
                move = hunt.player.decide()
                if move is not None and not isinstance(move, Direction):
                    raise TypeError(f"decide() must return a Direction or None, not {move!r}")
            except BaseException as error:
                link.fail(error)
            else:
                link.answer(f"{'stay' if move is None else move._name} {''.join(_looked)}")
            if watched != copies and len(hunts) > 1:
                # Warren then plays these hunts again, one at a time.
                raise RuntimeError("A shared list has changed")
