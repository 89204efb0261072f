"""The generator specified for java.util.Random, so that every language draws the same numbers."""

_MULTIPLIER = 0x5DEECE66D
_MASK = (1 << 48) - 1


class Generator:
    def __init__(self, seed: int) -> None:
        self._state = (seed ^ _MULTIPLIER) & _MASK

    def random_int(self, low: int, high: int) -> int:
        count = high - low + 1
        if not 0 < count < 1 << 31:
            raise ValueError("randomInt(min, max) needs min <= max")
        while True:
            self._state = (self._state * _MULTIPLIER + 0xB) & _MASK
            bits = self._state >> 17
            if count & (count - 1) == 0:
                return low + (count * bits >> 31)
            if bits - bits % count + count - 1 < 1 << 31:
                return low + bits % count
