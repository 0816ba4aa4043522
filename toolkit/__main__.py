"""`python -m dialoom` is the `dialoom` command."""

from dialoom.cli.main import main

if __name__ == "__main__":
    main(prog_name="dialoom")
