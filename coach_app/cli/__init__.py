"""The `ludo-coach` command: a file for each subcommand, which imports the engine as it runs."""
