"""The entry point for `python -m game.bots.arena`."""

from game.bots.arena.command import main

if __name__ == "__main__":
    main()
