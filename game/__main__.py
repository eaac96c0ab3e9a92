from game.cli.main import main

main()
