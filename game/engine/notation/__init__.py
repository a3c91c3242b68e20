"""The text form of cards, rules, positions and moves. See docs/notation.md."""
