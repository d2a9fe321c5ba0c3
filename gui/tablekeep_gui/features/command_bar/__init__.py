"""The command bar: table commands and menu commands, from the keyboard."""
