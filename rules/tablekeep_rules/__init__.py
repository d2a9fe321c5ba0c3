"""The rules of Nemron RPG and Rising Legends, with no Qt."""
