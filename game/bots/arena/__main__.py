from game.bots.arena.command import main

if __name__ == "__main__":
    main()
