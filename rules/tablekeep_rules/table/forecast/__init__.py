"""Forecasting a fight by playing it many times (T5)."""
