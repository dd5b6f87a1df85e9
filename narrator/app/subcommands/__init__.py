"""One module a subcommand, with its `FLAGS` and its `run`. Its help is its entry in cli.yaml.

Only the one that is asked for is imported, so the first word comes soon.
"""

BROWSER = ("--browser", "--listen", "--port", "--code")
