"""Warren's kit for players written in Python: warren.rabbit, warren.puzzle and warren.demon."""
