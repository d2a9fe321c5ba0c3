"""Making a character, and advancing one."""
