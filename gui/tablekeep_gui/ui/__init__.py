"""Controls, fields, forms and painting. None of them knows the window or the table."""
