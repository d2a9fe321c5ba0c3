"""The Roll, Contest, Luck and Attack docks, and the parts that they share with due items."""
