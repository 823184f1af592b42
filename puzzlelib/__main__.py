"""The `puzzlelib` command."""

from puzzlelib._course.command import main

if __name__ == "__main__":
    main()
